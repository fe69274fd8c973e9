"""The two programs that run outside the service's sandbox. systemd starts one for each request."""
