## Buttons: at most 80 characters each

button_accept = Annehmen
button_decline = Ablehnen
button_withdraw = Zurückziehen
button_cancel = Abbrechen
button_claim = Sieg beanspruchen
button_abort = Partie abbrechen
button_rematch = Revanche
button_resign = Aufgeben
button_play_on = Weiterspielen
button_start_anew = Aufgeben und neu beginnen
button_play_move = Ziehen
button_play_route = { $route } ziehen
button_more = ⋯ Mehr
button_hint = 💡 Tipp
button_undo = ↩ Zug zurück
button_flip = ⇅ Brett drehen
button_draw = 🤝 Remis anbieten
button_step_up =
    { $is_level ->
         [yes] Stufe { $number } versuchen
        *[no] Stärke { $number } versuchen
    }
button_adapt = An mich anpassen
button_finer = Alle Stärken (1–20)
button_back = ◀ Zurück
button_learn = 📖 Lernen
button_play = ▶ Spielen
button_puzzle = 🧩 Aufgabe
button_all_commands = Alle Befehle
topic_playing = Spielen
topic_learning = Lernen
topic_other = Alles Weitere
button_first = ⏮ Anfang
button_previous = ◀ Zurück
button_next = Weiter ▶
button_last = Ende ⏭
button_step_back = ◀ Einen Zug zurück
button_back_to_game = Zurück zur Partie
button_save_plan = Als bedingte Züge speichern
button_play_and_save = Ersten Zug ausführen, Rest speichern
button_drop_plans = Meine bedingten Züge löschen
button_forget = Meine Daten löschen
page_of = Seite { $page } von { $pages }

## Limits

limit_requests = Das war viel auf einmal. Warte kurz und versuch es noch einmal.
limit_overload = Ich bin gerade überlastet, deshalb wurde nichts geändert. Versuch es gleich noch einmal.
limit_engine_time = Deine Tipps und Analysen sind vorerst aufgebraucht. Wieder möglich: { $until }.
limit_work = Ich arbeite noch an deiner vorigen Anfrage. Versuch es noch einmal, wenn sie fertig ist.
limit_games = Du hast { $most } offene Partien und Herausforderungen, mehr geht nicht. Beende erst eine; `/games` zeigt sie.
limit_challenges = Du hast { $most } offene Herausforderungen, mehr geht nicht. Zieh erst eine zurück; `/games` zeigt sie.
limit_plans = Du kannst { $most } Varianten je Partie speichern. Lösche sie, um andere zu speichern.
limit_list = Auf diese Liste passen höchstens { $most } Personen. Nimm erst jemanden herunter.

## Refusals and failures

unknown_command = Diesen Befehl gibt es nicht. `/help` zeigt alle.
unknown_control = Dieser Knopf funktioniert nicht mehr. Deine Partien sind alle noch da.
button_my_games = Meine Partien
misused_parameter = Die Option { $name } braucht einen anderen Wert: { $about }.
only_for_managers = Das dürfen nur Admins: die der Gruppe oder alle mit der Berechtigung „Server verwalten“.
you_are_barred = Die Admins haben dich hier vom Spielen ausgeschlossen.
failed_not_saved = Das wurde **nicht gespeichert**: Der Bot kann nicht auf seine Festplatte schreiben. Versuch es später und sag dem Betreiber Bescheid.
failed_unreadable = Etwas Gespeichertes dazu ist nicht lesbar, daher wurde nichts geändert. Der Betreiber des Bots kann es reparieren.
failed_unexpectedly = Das hat nicht geklappt, und es lag an mir. Bitte versuch es noch einmal.
