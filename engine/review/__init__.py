"""The review, the bots and the arena. Only `report` can be imported without loading the compiler."""
