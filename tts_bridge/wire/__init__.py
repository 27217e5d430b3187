"""The formats that cross between the table and the bridge."""
