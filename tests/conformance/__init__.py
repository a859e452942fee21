"""Takes OpenStack types through their whole life on the lab. See README.md beside this file."""
