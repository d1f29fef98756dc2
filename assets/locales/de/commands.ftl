## Commands and their parameters: at most 100 characters each

about_play = Gegen die KI spielen oder jemanden herausfordern
about_play_opponent = Wen du herausforderst; ohne Angabe spielst du gegen die KI
about_play_level = Stufe der KI, von 1 (Anfänger) bis 6 (volle Stärke)
about_play_strength = Stärke der KI, von 1 (am schwächsten) bis 20 (am stärksten)
about_play_adaptive = Der Bot wählt die Stärke der KI: höher nach einem Sieg, niedriger nach einer Niederlage
about_play_colour = Deine Farbe; Weiß beginnt
about_play_rules = Nach welchen Regeln gespielt wird
about_play_position = Eine Startstellung als FEN, etwa W:Wa2,Kb3:Ba7
about_play_days = Tage pro Zug zwischen Menschen, von 1 bis 14 (sonst 3)
about_play_rated = Ob die Partie gewertet wird; dann gibt es keine Tipps
about_play_thread = Ob die Partie einen eigenen Thread bekommt
about_play_open = Alle dürfen annehmen; im Privatchat mit dem Bot auch Fremde, die deinen Namen sehen
about_game = Welche Partie, falls du hier mehrere hast
about_move = Einen Zug machen
about_move_move = Etwa e3-e4 oder d4xd6; ein Feld allein zeigt, wohin die Figur kann
about_board = Das Brett einer Partie zeigen
about_moves = Die erlaubten Züge auflisten
about_history = Eine Partie Zug für Zug ansehen
about_plan = Varianten probieren und bedingte Züge speichern
about_hint = Die Engine nach einem Zug fragen
about_undo = Den letzten Zug zurücknehmen oder darum bitten
about_draw = Remis anbieten oder annehmen
about_resign = Eine Partie aufgeben
about_export = Eine Partie als FEN, PDN oder GIF exportieren
about_export_format = Was exportiert wird; ohne Angabe eine PDN-Datei
about_games = Alle deine offenen Partien oder deine beendeten
about_profile = Wertung, Bilanz und Fortschritt zeigen
about_profile_player = Von wem; ohne Angabe deine
about_leaderboard = Die Rangliste hier
about_settings = Sprache, Benachrichtigungen und Brett wählen
about_settings_language = Die Sprache deiner privaten Antworten
about_settings_notices = Wo du erfährst, dass du am Zug bist
about_settings_board = Wie dir das Brett gezeigt wird
about_settings_confirm = Angetippte Züge gegen Menschen erst ansehen und bestätigen
about_settings_autoplay = Den Zug für dich ausführen, wenn nur einer erlaubt ist
about_settings_challenges = Ob andere dich herausfordern dürfen
about_settings_adaptive = Ob sich die KI an dich anpasst, wenn du keine Stufe oder Stärke nennst
about_settings_block = Wer dich nicht mehr herausfordern darf
about_settings_unblock = Wer dich wieder herausfordern darf
about_admin = Vorgaben des Klubs setzen, Partien verwalten
about_admin_rules = Das Regelwerk neuer Partien
about_admin_level = Die übliche Stufe der KI, von 1 bis 6
about_admin_strength = Die übliche Stärke der KI, von 1 bis 20
about_admin_threads = Ob Partien zwischen Menschen Threads bekommen
about_admin_ai_threads = Ob Partien gegen die KI einen Thread bekommen
about_admin_language = Die Sprache neuer Partien zwischen Menschen
about_admin_puzzle = Die Tagesaufgabe in diesem Kanal posten oder damit aufhören
about_admin_end = Eine Partie, die ohne Ergebnis beendet wird
about_admin_void = Eine beendete Partie, deren Ergebnis gestrichen wird
about_admin_void_player = Jemand, dessen Ergebnisse hier alle gestrichen werden
about_admin_bar = Wer hier nicht mehr spielen darf
about_admin_unbar = Wer hier wieder spielen darf
about_help = So spielst du mit Dama
about_forget = Deine gespeicherten Daten löschen

## Their choices

choice_white = Weiß
choice_black = Schwarz
choice_random = Zufällig
rules_plyyard = Standardregeln: Wer beim Schlagen Dame wird, schlägt als Dame weiter
rules_federation = Verbandsregeln: Dame erst nach dem Schlag; Remis bei je einer Figur oder dritter Wiederholung
choice_fen = FEN: die Stellung
choice_pdn = PDN: die ganze Partie als Datei
choice_gif = GIF: die ganze Partie als Animation
choice_auto = Automatisch
choice_english = English
choice_german = Deutsch
choice_turkish = Türkçe
choice_arabic = العربية
choice_in_channel = Im Kanal
choice_direct = Per Direktnachricht
choice_off = Gar nicht
choice_wood = Holz
choice_contrast = Hoher Kontrast
choice_text = Text

## Help

help_opening =
    {"**"}Dama spielt Türkische Dame.** Gezogen wird gerade, nie diagonal. Du musst schlagen, und zwar so viel wie möglich.
    Zum Ziehen wählst du unter dem Brett einen Zug oder eine Figur und dann ihr Ziel, oder du nutzt `/move`. { $prompts ->
         [yes] Freunde forderst du mit `/play` und `opponent` heraus.
        *[no] Mit `/play` lädst du auch jemanden ein.
    }
help_privacy = Datenschutzerklärung: { $link }
help_in_short = Ich spiele Türkische Dame. `/play` beginnt eine Partie, `/learn` erklärt die Regeln, und `/help` zeigt alles Weitere. Zum Ziehen nutze die Knöpfe unter dem Brett, oder erwähne mich mit einem Zug wie `e3-e4`.
