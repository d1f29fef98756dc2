## Commands and their parameters: at most 100 characters each

about_seek = Einen Gegner auf allen Servern und Plattformen suchen; andere sehen dabei deinen Namen
about_seek_days = Tage pro Zug, von 1 bis 14
about_seek_rated = Ob die Partie für deine Gesamtwertung zählt; dann gibt es keine Tipps
about_leaderboard_everywhere = Die Wertungen des ganzen Bots statt der dieses Klubs
about_settings_leaderboard = Ob Fremde deinen Namen neben deiner Gesamtwertung sehen dürfen
about_admin_seeks = Ob die Gegnersuche von hier aus alle findet oder nur Mitglieder
choice_members = nur Mitglieder
setting_leaderboard = Rangliste
setting_seeks = Gegnersuche

## Seeks

button_seek = 🔎 Gegner suchen
button_other_terms = Andere Bedingungen …
button_meanwhile = Solange gegen die KI
seek_waits =
    🔎 **{ $challenger } sucht einen Gegner** { $is_for_members ->
         [yes] unter den Mitgliedern hier
        *[no] auf allen Servern und Plattformen
    } (Partie { $game }). Andere Suchende sehen diesen Namen, und der Gegner erfährt ihn.
seek_has_run_out = Für Partie { $game } hat sich kein Gegner gefunden; die Suche ist beendet.
seek_needs_server = Dieser Bot bringt nur Mitglieder desselben Servers oder derselben Gruppe zusammen. Sende `/seek` dort, oder lade jemanden mit `/play invite:true` ein.
seek_from_position = Eine Partie gegen Fremde beginnt in der Grundstellung. Lass `position` weg, oder nimm `invite` statt `open`.
lobby_heading =
    { $count ->
         [0] Gerade wartet niemand auf eine Partie
        *[other] {"**"}Wer auf eine Partie wartet**
    }{ $is_for_members ->
         [yes] {" "}(nur Mitglieder)
        *[no] {""}
    }
lobby_tells_name = Tippe auf einen Namen, um zu spielen, oder suche zu deinen Bedingungen. Dein Gegner erfährt deinen Namen, und solange du wartest, steht er auf dieser Liste.
lobby_set_position = ab einer vorgegebenen Stellung
lobby_open_challenge = offene Herausforderung auf diesem Server
terms_for_seek = **Eine Partie suchen.** Dein Gegner erfährt deinen Namen, und solange du wartest, sehen ihn andere Suchende.
terms_for_person = **{ $player } herausfordern**
web_seek = Gegner suchen
web_seek_about = Dein Gegner erfährt deinen Namen, und solange du wartest, sehen ihn andere Suchende. Wenn du benachrichtigt werden willst, sobald du am Zug bist, sende stattdessen `/seek` in einem Chat.
web_pace = Bedenkzeit
web_rating = Wertung

## The bot-wide rating

challenge_rated_bot_wide = Die Partie zählt für die Gesamtwertung.
profile_bot_wide = Gesamt · { $line }
leaderboard_everywhere = gesamt
leaderboard_everywhere_empty = Noch hat niemand eine Gesamtwertung. Du bekommst eine mit `/seek` und `rated`.
leaderboard_unnamed =
    { $is_own ->
         [yes] Du (ohne Namen)
        *[no] Ohne Namen
    }
leaderboard_names_by_consent = Mit Namen steht hier nur, wer zugestimmt hat.
button_be_named =
    { $agrees ->
         [yes] Meinen Namen zeigen
        *[no] Meinen Namen verbergen
    }
button_ladder_scope =
    { $is_bot_wide ->
         [yes] 🌍 Gesamtrangliste
        *[no] 🏠 Dieser Klub
    }
admin_rated_beyond_server = Diese Partie zählt für die Gesamtwertung; beenden können sie nur ihre Spieler. Wer sie hier spielt, lässt sich mit `bar` sperren.

## Passing an invitation on

button_share = 📨 Teilen
invitation_paste = Zum Annehmen sende dem Bot diesen Code: { $code }
invitation_on_discord = Auf Discord: { $command } an den Bot senden, { $link }
invitation_add_bot = Den Bot zuerst auf Discord hinzufügen: { $link }
invitation_on_telegram = Auf Telegram: { $link }
invitation_in_browser =
    { $rated ->
         [yes] In einem angemeldeten Browser:
        *[no] Im Browser, ohne Konto:
    } { $link }
invitation_needs_account = Diese Partie wird gewertet, und Gäste spielen nie gewertet. Nimm sie in einem Chat mit dem Bot an, oder bitte um eine ungewertete Einladung.
web_invitation_link = Der Link für deinen Gast

## Quick messages

button_talk = 💬 Nachricht …
button_block =
    { $is_blocked ->
         [yes] Nicht mehr blockieren
        *[no] Diese Person blockieren
    }
talk_question =
    { $is_blocked ->
         [yes] Du blockierst { $player }. Ihr trefft nicht mehr aufeinander, und du siehst keine Nachrichten dieser Person.
        *[no] Was möchtest du sagen? { $player } liest es in der eigenen Sprache.
    }
talk_sent = Du hast gesagt: { $words }
talk_said = 💬 { $player }: { $words }
talk_once_a_move = Warte auf eine Antwort oder den nächsten Zug, bevor du mehr sagst.
talk_hello = Hallo!
talk_good_luck = Viel Glück!
talk_well_played = Gut gespielt!
talk_oops = Hoppla!
talk_thanks = Danke!
talk_good_game = Schöne Partie!
