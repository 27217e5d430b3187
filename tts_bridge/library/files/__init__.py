"""Reading whatever file a user has, and writing files so that they survive a crash."""
