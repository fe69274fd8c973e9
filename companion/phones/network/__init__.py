"""What lies under the phones' server: its socket, the box's addresses and a Pi's hotspot."""
