about_web = Deine Partie oder deine Partienliste auf einem Brett im Browser öffnen
button_web = 🌐 Web-Brett
button_web_page = 🌐 Webseite
button_in_browser = Im Browser
link_to_game = Partie { $game } auf einem Brett zum Ziehen und Antippen.
link_to_games = Deine Partien auf einem Brett zum Ziehen und Antippen.
link_is_personal = Der Link meldet dich an, gib ihn also nicht weiter. Er gilt einmal und { $minutes } Minuten lang.
link_to_watch = Zuschauen können alle unter { $link }
link_only_for_players = Den Kanal dieser Partie können hier nicht alle lesen. Im Browser öffnet sie sich deshalb nur für ihre Spieler.
link_without_page =
    { $is_terminal ->
         [yes] Für ein Brett im Browser beende das Programm und starte `dama play --web`.
        *[no] Wer diesen Bot betreibt, hat keine Webseite eingerichtet. Gespielt wird deshalb hier im Chat.
    }
