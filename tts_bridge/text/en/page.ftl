# What all pages share.

page-library = Library
page-live = Live
page-stats = Statistics
page-standings = Standings
page-games = Games
page-setup = Set-up
page-other-language = 한국어
page-theme = Switch between light and dark
page-more = More
page-close = Close
page-no-bridge = The bridge does not answer. Start tts-bridge again, then reload this page.
page-needs-scripts = This page needs JavaScript. Save the file and open it in a web browser.
