"""Files: reading whatever the user has, and keeping captures, logs and card maps in the data folder."""
