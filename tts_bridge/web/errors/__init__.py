"""What a browser is shown when a page cannot be."""
