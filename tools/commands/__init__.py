"""One module for each subcommand of `twofields`."""
