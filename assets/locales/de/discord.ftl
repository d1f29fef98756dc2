discord_board_as_text = Das Brett erscheint als Text, weil mir hier die Berechtigung **Dateien anhängen** fehlt.
discord_file_left_out = Ich kann die Datei nicht senden, weil mir hier die Berechtigung **Dateien anhängen** fehlt.
discord_file_too_large = Ich kann die Datei nicht senden, weil sie größer ist, als Discord hier erlaubt.
discord_private_bot = Dieser Bot ist privat und spielt hier nicht.
