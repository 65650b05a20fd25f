"""What stands between the network and the apps: the web server, the proxy and the page policy."""
