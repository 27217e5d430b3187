"""The list of decks with nameless cards."""
