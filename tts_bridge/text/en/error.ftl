error-title = This page cannot be shown
error-no-page = The bridge has no page at { $path }.
error-bug = The bridge met a bug. Your games are safe, and the recording goes on. Please report it to the project, with what the bridge's window printed.
