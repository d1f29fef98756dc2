about_study = Deine Studien: Bretter, die du speicherst, kommentierst und teilst
about_study_create = Eine Studie in der Grundstellung beginnen
about_study_keep = Dein offenes Analysebrett als Studie speichern oder die offene Studie umbenennen
about_study_open = Eine eigene oder eine mit dir geteilte Studie öffnen
about_study_name = Der Name der Studie
about_study_which = Der Name einer deiner Studien oder der Code einer geteilten
about_comment = Den Zug auf deinem Analysebrett oder in deiner Studie kommentieren
about_comment_text = Der Kommentar. Er ersetzt einen früheren

## Annotated games

analysis_is_annotated = Diese Partie ist kommentiert. Bei den Zügen steht 💬 für einen Kommentar und ↳ für eine Variante.
file_game_too_large = Partie { $game } ist mit ihren Tags, Kommentaren und Varianten größer als { $most } KiB. Teile sie auf.
study_button_tags = Tags
study_button_all = 💬 Alles zeigen

## Studies

study_heading = { $is_homework ->
         [yes] 📝 **Hausaufgabe**
        *[no] 📚 **Studie**
    }
study_unnamed = Ohne Titel
study_by = { $name }, von { $author }
study_facts = { $is_homework ->
         [yes] Hausaufgabe
        *[no] Studie
    } · { $is_shared ->
         [yes] geteilt
        *[no] privat
    } · { $changed }
study_list = { $is_empty ->
         [yes] Du hast noch keine Studie. Beginne hier eine oder speichere ein Analysebrett über **Mehr**.
        *[no] **Deine Studien.** Wähle eine, um sie zu öffnen.
    }
study_status = { $is_shared ->
         [yes] Sie ist geteilt: Wer den Link hat oder den Beitrag sieht, kann sie lesen.
        *[no] Sie ist gespeichert, und nur du siehst sie.
    }
study_how_to = Benenne sie mit `/study keep name:`, und schreibe mit `/comment` zu jedem Zug.
study_created = Jeder Zug, den du hier machst, wird gespeichert. `/comment` kommentiert den gezeigten Zug.
study_kept = Dieses Brett ist jetzt als Studie gespeichert. Du findest sie mit `/study`.
study_kept_moves = Deine Studie enthält die Züge. Kommentare und Zeichen bleiben im Original.
study_edit_help = { $has_move ->
         [yes] Kommentiere diesen Zug mit `/comment` oder gib ihm ein Zeichen.
        *[no] Schreibe mit `/comment` eine Einleitung.
    }
study_post = Öffne sie, um deine eigene Kopie durchzuspielen.
study_way_page = Im Browser: { $link }
study_way_live = Deinem Brett live folgen: { $link }
study_way_chat = Im Chat: { $way }
study_confirm_delete = { $name } mit allen Kommentaren und Ergebnissen löschen, auch für alle, die mitlesen?
study_confirm_cut = Diesen Zug mit allen Zügen und Kommentaren danach löschen?
study_deleted = Sie ist gelöscht.
study_button_create = ＋ Neue Studie
study_button_keep = 📚 Als Studie speichern
study_button_manage = 📚 Teilen …
study_button_edit = ✎ Kommentieren
study_button_board = ◀ Zum Brett
study_button_main_line = ↩ Hauptvariante
study_button_post = Hier posten
study_button_share = { $is_shared ->
         [yes] Nicht mehr teilen
        *[no] Per Link teilen
    }
study_button_open = { $is_homework ->
         [yes] Lösen
        *[no] Öffnen
    }
study_button_follow = Live folgen
study_button_delete = Löschen
study_button_uncomment = Kommentar löschen
study_button_promote = Zur Hauptvariante machen
study_button_cut = Ab hier löschen

## Homework

homework_button_set = 📝 Als Hausaufgabe stellen
homework_button_results = Wer sie gelöst hat
homework_button_give_up = Lösung zeigen
homework_how_many = Hausaufgabe ab dieser Stellung: Wie viele Züge sind zu finden?
homework_status = Zu findende Züge: { $moves }. Wer löst, sieht den Kommentar am Anfang und den Rest erst am Ende.
homework_task = Finde den besten Zug für { $colour ->
         [white] Weiß
        *[black] Schwarz
    }.
homework_task_of_several = Finde den besten Zug für { $colour ->
         [white] Weiß
        *[black] Schwarz
    } ({ $step } von { $moves }).
homework_notice = Wenn du es versuchst, sieht { $author } deinen Namen, dein Ergebnis und die Zahl deiner Fehlversuche.
homework_wrong = ✗ { $route } ist es nicht. Versuch es noch einmal.
homework_right = ✓ { $route } ist richtig. Weiter so.
homework_solved = ✓ **Gelöst.** Jetzt kannst du alles durchspielen.
homework_confirm_give_up = Wenn du die Lösung gesehen hast, zählt die Aufgabe nicht mehr als gelöst.
homework_tally = Gelöst: **{ $solved }** · versucht: { $tried }
homework_result = { $name }: { $state ->
         [solved] ✓ gelöst
         [gave_up] Lösung angesehen
        *[open] noch nicht gelöst
    } · Fehlversuche: { $mistakes } · { $at }

## On the page

study_web_list = Studien
study_web_help = Du kannst auch jedes Analysebrett als Studie speichern, etwa eine deiner Partien oder eine aufgebaute Stellung.
study_web_sign_in = Um hier zu ziehen, schick dem Bot in deinem Chat `/web` und öffne seinen Link. Komm dann zu dieser Adresse zurück.
study_following = Du folgst dem Brett von { $author }.
study_button_own_copy = Selbst durchspielen
study_field_name = Name
study_field_comment = { $has_move ->
         [yes] Kommentar zu diesem Zug
        *[no] Einleitung
    }
study_field_mark = Zeichen
study_no_mark = Keines
study_link = Ein Link, der allen eine eigene Kopie gibt
study_link_live = Ein Link, der deinem Brett live folgt

## Refusals

study_is_gone = Diese Studie wurde gelöscht oder ist nicht geteilt.
study_not_found = Dieser Name passt nicht auf genau eine deiner Studien.
study_no_board = Du hast hier kein Brett offen. Öffne eines mit `/analyse` oder `/study`.
study_only_for_author = Eine Studie kann nur ändern, wer sie angelegt hat. Du kannst ihre Züge als eigene Studie speichern.
study_game_is_running = Eine Partie kann erst nach ihrem Ende zur Studie werden.
study_shows_own_game = Diese Studie enthält die Stellung deiner Partie { $game }, in der keine Hilfe erlaubt ist. Sie öffnet sich wieder, sobald die Partie ihre Varianten verlassen hat.
study_has_changed = Die Studie hat sich geändert, seit du diesen Zug gesehen hast. Darum ist nichts geschehen. Geh noch einmal zu dem Zug.
study_no_move_here = Das Brett steht am Anfang. Geh erst zu einem Zug.
study_too_many = Du kannst { $most } Studien speichern. Lösche eine, um Platz zu schaffen.
study_is_full = Eine Studie fasst { $size } KiB an Zügen und Kommentaren und { $plies } Halbzüge in der Hauptvariante. Lösche eine Variante oder mach in einer neuen Studie weiter.
study_too_deep = Varianten lassen sich bis zur Tiefe { $most } verschachteln. Mach diese zuerst zur Hauptvariante.
study_name_too_long = Der Name einer Studie darf { $most } Zeichen haben.
study_comment_too_long = Ein Kommentar darf { $most } Zeichen haben. Verteile ihn auf mehrere Züge.
homework_no_solution = Für eine Hausaufgabe spielst du ihre Lösung auf dem Brett und gehst dann zu ihrem Anfang zurück.
homework_is_fixed = Die Lösung einer Hausaufgabe lässt sich nicht ändern. Stelle sie stattdessen neu.
homework_is_open = Löse erst diese Hausaufgabe oder lass dir die Lösung zeigen.
homework_is_full = An dieser Hausaufgabe haben sich schon { $most } Leute versucht, mehr geht nicht. Bitte darum, sie neu zu stellen.
