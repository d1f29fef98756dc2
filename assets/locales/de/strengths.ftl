## Choosing the AI's strength

ai_strength =
    { $is_level ->
         [yes] Stufe
        *[no] Stärke
    } { $number }
strengths_and_levels = Wähle eine Stärke von 1 bis 20. Die sechs Stufen sind die Stärken { $levels }.
level_with_strength = Gib `level` oder `strength` an, nicht beides. Sie sagen dasselbe in groben und in feinen Schritten: Stufe { $level } ist Stärke { $strength }.
adaptive_with_strength = Mit `adaptive` wähle ich die Stärke. Lass entweder das weg oder `level` und `strength`.
only_against_ai = { $name } gilt für Partien gegen die KI, daher habe ich es weggelassen.
days_against_ai = Eine Partie gegen die KI hat keine Frist, daher habe ich `days` weggelassen.

## The adaptive opponent

adaptive_mark = angepasst
adaptive_chosen =
    Ich habe Stärke { $strength } für dich gewählt. { $counts ->
         [yes] Sie steigt nach einem Sieg, sinkt nach einer Niederlage und ändert sich nie während einer Partie.
        *[no] Eine Partie aus einer eigenen Stellung ändert sie nicht.
    }
adaptive_up =
    📈 Nächstes Mal gehe ich hoch auf Stärke { $after }.{ $is_aided ->
         [yes] {" "}Ein Sieg mit Tipps oder Rücknahmen bringt nur eine Stärke mehr.
        *[no] {""}
    }
adaptive_down = 📉 Nächstes Mal gehe ich herunter auf Stärke { $after }.
adaptive_stays = Nächstes Mal bleibe ich bei Stärke { $after }.
adaptive_unmoved = Diese Partie ändert nichts an der Stärke, die ich für dich wähle.

## In a profile

profile_strength = • Stärke { $strength }: { $record }
profile_strength_and_level = { $strength } (Stufe { $level })
profile_highest_beaten = Höchste ohne Tipps und Rücknahmen besiegte Stärke: { $strength }
profile_adaptive = Nächste Stärke deines angepassten Gegners: { $strength }
