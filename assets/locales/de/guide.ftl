guide_opponent =
    {"**"}Gegen wen möchtest du spielen?**
    Für die KI wählst du ihre Stufe: 1 ist für den Anfang, 6 ist die volle Stärke.{ $is_shared ->
         [yes] {" "}Um jemanden herauszufordern, antworte mit `/play` auf eine Nachricht dieser Person.
        *[no] {""}
    }
guide_button_open = Alle hier
guide_colour = Welche Farbe möchtest du? Weiß beginnt.
guide_time =
    Wie viel Zeit möchtest du? 5+3 ist eine Uhr mit je fünf Minuten und drei Sekunden mehr für jeden Zug.{ $has_days ->
         [yes] {" "}Die Tage gelten pro Zug.
        *[no] {""}
    }
guide_button_clock = Mit Uhr …
guide_button_invite = Jemanden einladen
guide_days =
    { $days ->
         [one] 1 Tag
        *[other] { $days } Tage
    }
guide_rating = Soll die Partie gewertet werden? Dann gibt es keine Tipps.
guide_rated =
    { $rated ->
         [yes] Gewertet
        *[no] Ungewertet
    }
guide_format = In welcher Form möchtest du die Partie?
guide_quiz = Für wen ist das Quiz?
guide_button_own_quiz = Nur für mich
guide_button_public_quiz = Eine Frage für alle
setting_language = Sprache
setting_notices = Benachrichtigungen
setting_board = Brett
setting_confirm = Züge bestätigen
setting_autoplay = Erzwungene Züge
setting_challenges = Herausforderungen
setting_adaptive = Mitwachsende KI
setting_strength = Stärke der KI
setting_threads = Threads
setting_ai_threads = Threads für KI-Partien
button_use_keyboard = Direkt aufs Brett tippen
setting_rules = Regeln
setting_level = Stufe der KI
setting_puzzle = Tagesaufgabe
setting_organisers = Turnierleitung
choice_keyboard = Brett zum Antippen
no_keyboard_board = In eine Nachricht passt hier kein Brett aus 64 Knöpfen. Wähle ein anderes Brett.
