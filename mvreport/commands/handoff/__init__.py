"""Handoffs that prove themselves: packing a run into a bundle, and verifying one."""
