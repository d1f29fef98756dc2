about_settings_timezone = Deine Zeitzone oder Stadt, für deine Zeitangaben und deine Tagesaufgabe
about_admin_timezone = Zeitzone oder Stadt des Klubs, für die Tagesaufgabe und für Mitglieder ohne eigene
setting_timezone = Zeitzone
zone_setting =
    Zeitzone (`timezone`): { $zone }{ $follows_server ->
         [yes] {" "}(hier voreingestellt)
        *[no] {""}
    }
zone_unset = nicht festgelegt
zone_with_time = { $zone }, jetzt { $time }
zone_pick = Wähle die Stadt, deren Uhrzeit stimmt. Für jede andere schick einen Befehl wie { $command }.
zone_unknown = Ich kenne keine Zeitzone oder Stadt namens { $place }. Versuch eine große Stadt in deiner Nähe oder einen Namen wie `Europe/Berlin`.
zone_which = So heißen mehrere Orte. Welche Uhrzeit stimmt?
zone_question =
    In welcher Zeitzone bist du? Ich frage nur einmal und mache dann mit deinem Befehl weiter.
    Tipp auf die Stadt, deren Uhrzeit stimmt, schreib mir eine andere, oder setz `timezone` in `/settings`.
zone_confirm = Ist das deine Uhrzeit? Tipp darauf, um weiterzumachen.
zone_question_is_closed =
    { $has_zone ->
         [yes] Deine Zeitzone ist gespeichert.{" "}
        *[no] {""}
    }Diese Frage ist nicht mehr offen. Falls dein Befehl nicht ausgeführt wurde, schick ihn noch einmal.
zone_which_time = Das lässt sich verschieden lesen, darum habe ich noch nichts getan. Welche Zeit meinst du?
zone_no_time_of_day = Um wie viel Uhr? Schreib es zum Tag dazu, etwa `morgen 19:00`.
zone_time_is_span = Das sieht nach einer Zeitspanne aus. Wann geht es los? Gib nur das an, etwa `10:00`. Eine Abweichung von UTC schreibst du so: `10:00 UTC-5`.
zone_understood = Das ist { $when } in { $zone }.
zone_local_time =
    { $weekday ->
         [1] Montag
         [2] Dienstag
         [3] Mittwoch
         [4] Donnerstag
         [5] Freitag
         [6] Samstag
        *[7] Sonntag
    } { $date } { $time }
zone_next_daily =
    Die nächste: { $when }.{ $has_zone ->
         [yes] {""}
        *[no] {" "}Mit deiner Zeitzone in `/settings` kommt sie, wenn bei dir Mitternacht ist.
    }
