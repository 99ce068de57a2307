@rem Stands in on Windows for the "exec" in "npm start", without which the shell keeps signals from the server.
@%*
