## Commands and their parameters: at most 100 characters each

about_clock = Für eine Partie mit Uhr: Minuten pro Seite und Sekunden Zuschlag je Zug, etwa 5+3
about_leaderboard_live = Die Wertungen der Partien mit Uhr statt der Fernpartien
about_timeoff = Deine Fristen für einige Tage anhalten
about_timeoff_days = Wie viele Tage ab jetzt; 0 beendet deinen Urlaub

## Time controls

time_days =
    { $days ->
         [one] 1 Tag
        *[other] { $days } Tage
    } pro Zug
time_clock =
    ⏱ { $clock }: { $minutes ->
         [one] 1 Minute
        *[other] { $minutes } Minuten
    } pro Seite{ $seconds ->
         [0] {""}
         [one] , dazu 1 Sekunde je Zug
        *[other] , dazu { $seconds } Sekunden je Zug
    }
clock_unreadable = Gib die Uhr als Minuten und Sekunden Zuschlag je Zug an, etwa `5+3`: 1 bis { $minutes } Minuten und bis zu { $seconds } Sekunden.
clock_with_days = Eine Partie hat entweder eine Uhr oder Tage pro Zug. Lass `clock` oder `days` weg.
button_other_ladder =
    { $live ->
         [yes] ⏱ Partien mit Uhr
        *[no] 📅 Fernpartien
    }

## A live game

clocks = ⏱ ⚪ { $white } · ⚫ { $black }
clock_runs_out = Zeit läuft ab: { $when }
clock_first_move = erster Zug fällig: { $when }
clock_is_held = ⏸ Ich war kurz weg; das kostet niemanden Zeit. Die Uhr wartet zehn Sekunden.
move_came_too_late = Dieser Zug kam, als deine Zeit schon abgelaufen war.

## Time off

time_off_of = 🏖 { $player } ist im Urlaub, die Frist ruht so lange. Zurück: { $until }.
time_off_about = Im Urlaub ruhen deine Fristen in Fernpartien, und deine Gegner sehen das. Er gilt nicht in Turnieren, die ihn ausschließen, und nicht, wo deine Frist schon abgelaufen ist.
time_off_left =
    Von deinen { $most } Tagen im Jahr { $days ->
         [0] ist keiner mehr
         [one] ist noch einer
        *[other] sind noch { $days }
    } übrig.
time_off_running = 🏖 Du bist im Urlaub, deine Fristen ruhen. Er endet: { $until }. Ziehen darfst du trotzdem. Kommst du früher zurück, bleibt dir der Rest erhalten.
button_time_off =
    { $days ->
         [one] 1 Tag
        *[other] { $days } Tage
    } Urlaub nehmen
button_end_time_off = Ich bin zurück
