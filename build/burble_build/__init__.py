"""What runs on the build machine only: sources, the site and the command line."""
