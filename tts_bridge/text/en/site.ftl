site-help = Write the club's website: the standings, the players and every finished replay.
site-option-output = The folder for the pages. An earlier site in it is replaced, and other files are left alone.
site-option-no-names = Call the players "Player 1", "Player 2" and so on.
site-option-no-hands = Leave the hands out of the replays.

site-title = Website
site-title-hint = A folder of pages for the club: the standings, the players and every finished replay. Open it from the disk, or upload it to any web host. The bridge itself sends nothing anywhere.
site-names = With the names
site-hands = With the hands
site-folder = Folder for the website
site-write = Write the website
site-writing = Writing the pages…
site-progress = Wrote { $done } of { $total } pages.
site-written =
    Wrote the website, with { $count ->
        [one] 1 game
       *[other] { $count } games
    }. It starts at { $file }

site-busy = The website is being written already. Wait until that is done.
site-whole-path = Give the folder's whole path, as the file manager shows it.
site-in-library = That folder holds the library's own files. Choose another for the website.
site-foreign-file = This file is not part of a website that tts-bridge wrote, so it is not replaced. Move it, or choose another folder.
