"""Records a card game whose rules nobody has written, from its timeline alone.

`moves` says what happened between two frames, `history` keeps those moves and drops the fidgeting, and
`games` says where a game begins and ends, and writes its log. `steps` puts such a log into words.
"""
