## Screens

web_title = Dama: Türkische Dame
web_new_game = Neue Partie
web_settings = Einstellungen
web_not_found = Unter dieser Adresse gibt es nichts.
web_no_such_game = Diese Partie gibt es nicht mehr, oder sie ist privat. Wenn es deine ist, schick dem Bot in deinem Chat `/web`.
web_how_to_sign_in = Um hier zu spielen, schick dem Bot in deinem Chat `/web` und öffne den Link aus seiner Antwort.
web_link_expired = Dieser Link wurde schon benutzt oder ist abgelaufen. Mit `/web` gibt dir der Bot einen neuen.
web_not_for_guests = Als Gast kannst du die Partien spielen, zu denen du eingeladen wirst. Für alles andere sprich den Bot in einem Chat an.
web_unusable_name = Gib einen Namen mit höchstens { $most } Zeichen an, darunter ein Buchstabe oder eine Ziffer.
web_watch_link = Ein Link zum Zuschauen
web_first_move = Der erste Zug kostet keine Zeit, muss aber binnen { $seconds } s kommen.
web_to_next_game =
    { $is_offered ->
         [yes] Eine Revanche wartet
        *[no] Zur nächsten Partie
    }
web_no_games = Du hast keine offenen Partien.
web_finished_games = Beendete Partien
web_your_name = Dein Name
web_as_guest = Du brauchst kein Konto. Dieser Browser merkt sich deine Partie, bis du { $days } Tage weggeblieben bist.
web_join_in_chat = Wenn du erfahren willst, wann du am Zug bist, gib diesen Code stattdessen in einem Chat mit dem Bot bei `/join` ein: { $code }
web_start = Starten
web_start_together = Zu zweit starten
web_against_ai = Gegen die KI
web_at_one_screen = Zu zweit an diesem Bildschirm
web_friend_name = Name der anderen Person
web_friend = Gast
web_strength = { $number } von { $most }
web_your_colour = Deine Farbe
web_clock = Uhr
web_no_clock = Keine
web_player = Spieler
web_save = Speichern
web_saved = Gespeichert.
web_sign_out = Abmelden
web_playing_as = Du spielst als { $name }.
web_puzzles = Aufgaben
web_lessons = Lektionen
web_analysis = Analyse
web_editor = Stellung aufbauen
web_edit_or_paste = Aufbauen oder einfügen
web_editor_help = Wähle eine Figur und tippe auf die Felder, auf denen sie stehen soll. Ziehe eine Figur, um sie zu versetzen, oder vom Brett, um sie zu entfernen.
web_clear_board = Brett leeren
web_start_position = Grundstellung
web_side_to_move = Am Zug
web_paste = Oder füge eine Stellung (FEN) oder Partien (PDN) ein
web_open_pasted = Öffnen
web_file = Oder wähle eine PDN-Datei
web_open_file = Datei öffnen
web_stage_progress = { $stage }: { $passed } von { $count }
web_course_go_on =
    { $is_new ->
         [yes] Kurs beginnen
        *[no] Kurs fortsetzen
    }
web_lesson_state =
    { $is_passed ->
         [yes] ✓ Lektion { $number }, bestanden
        *[no] Lektion { $number }
    }

## The page's own words

page_board = Brett
page_moves = Züge
page_menu = Menü
page_type_move = Zug eingeben, etwa e3-e4
page_play = Ziehen
page_flip = Brett drehen
page_mute = Ton ausschalten
page_unmute = Ton einschalten
page_theme = Hell oder dunkel
page_first = Zum Anfang
page_previous = Einen Zug zurück
page_next = Einen Zug vor
page_last = Zum Ende
page_cancel = Abbrechen
page_copy = Kopieren
page_copied = Kopiert
page_too_long = Das ist zu lang. Erlaubte Zeichen:
page_too_large = Die Datei ist zu groß. Erlaubte KiB:
page_unreadable = Die Datei lässt sich nicht lesen. Wähle sie noch einmal aus.
page_reconnecting = Verbindung wird wiederhergestellt…
page_empty = leer
page_erase = Figur entfernen
page_selected = gewählt
page_target = mögliches Ziel
page_premove = Vorauszug
page_white_man = weißer Stein
page_white_king = weiße Dame
page_black_man = schwarzer Stein
page_black_king = schwarze Dame
