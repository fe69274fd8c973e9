"""Finds the devices and opens them. Each library is imported only if its device is wanted."""
