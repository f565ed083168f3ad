"""Songs, the services that play them, playlist files and local audio."""
