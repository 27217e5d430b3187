"""The table view: a game as it really lay on the table, worked out from its capture with no rules.

`changes` turns snapshots into what changed, `excerpt` picks those of one game, and `pictures` cuts the
cards' faces out of TTS's image cache. The scripts beside them draw the result in the viewer.
"""
