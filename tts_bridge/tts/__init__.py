"""Tabletop Simulator's own files and folders."""
