about_tournament_points = Die Punkte für Sieg, Remis und Niederlage (sonst 1, ½ und 0)
choice_one_half_zero = 1-½-0
choice_two_one_zero = 2-1-0
choice_three_one_zero = 3-1-0
tournament_point_system = Punkte { $points }
