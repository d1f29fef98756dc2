about_tournament_points = Galibiyet, beraberlik ve yenilginin puanı (varsayılan: 1, ½ ve 0)
choice_one_half_zero = 1-½-0
choice_two_one_zero = 2-1-0
choice_three_one_zero = 3-1-0
tournament_point_system = { $points } puanlama
