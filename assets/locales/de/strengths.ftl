## Choosing the AI's strength

ai_strength =
    { $is_level ->
         [yes] Stufe
        *[no] Stärke
    } { $number }
pick_strength = Wähle die Stärke der KI: 1 ist am schwächsten, 20 am stärksten.
level_with_strength = Gib `level` oder `strength` an, nicht beides: Beide legen fest, wie gut die KI spielt.
adaptive_with_strength = Mit `adaptive` wähle ich die Stärke. Lass entweder das weg oder `level` und `strength`.
only_against_ai = { $name } gilt für Partien gegen die KI, daher habe ich es weggelassen.
days_against_ai = Eine Partie gegen die KI hat keine Frist, daher habe ich `days` weggelassen.

## The adaptive opponent

adaptive_mark = mitwachsend
adaptive_chosen =
    Ich habe Stärke { $strength } für dich gewählt. { $counts ->
         [yes] Sie steigt nach einem Sieg, sinkt nach einer Niederlage und ändert sich nie während einer Partie.
        *[no] Eine Partie aus einer eigenen Stellung ändert sie nicht.
    }
adaptive_up =
    📈 Nächstes Mal gehe ich hoch auf Stärke { $after }.{ $is_aided ->
         [yes] {" "}Ein Sieg mit Tipps oder Rücknahmen erhöht sie nur um eins.
        *[no] {""}
    }
adaptive_down = 📉 Nächstes Mal gehe ich herunter auf Stärke { $after }.
adaptive_stays = Nächstes Mal bleibe ich bei Stärke { $after }.
adaptive_unmoved = Diese Partie ändert nichts an der Stärke, die ich für dich wähle.

## In a profile

profile_strength =
    • { $is_level ->
         [yes] Stufe
        *[no] Stärke
    } { $number }: { $record }
profile_highest_beaten =
    Höchste ohne Tipps und Rücknahmen besiegte { $is_level ->
         [yes] Stufe
        *[no] Stärke
    }: { $number }
profile_adaptive = Nächste Stärke der mitwachsenden KI: { $strength }
