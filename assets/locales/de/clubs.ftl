## The organisers' role, and the channels that the bot is kept to

about_admin_role = Eine Rolle, deren Mitglieder Turniere ausschreiben und leiten (nur Discord)
about_admin_channels = Den Bot auf ausgewählte Kanäle beschränken
setting_channels = Kanäle
choice_add_channel = Diesen Kanal hinzufügen
choice_drop_channel = Diesen Kanal streichen
choice_all_channels = Alle Kanäle
admin_role = Die Rolle der Turnierleitung (`role`): { $role }
admin_managers_and_role = Admins und die Rolle der Turnierleitung
admin_channels =
    Kanäle, in denen ich spiele (`channels`): { $count ->
         [0] alle
        *[other] { $count } { $channels }
    }
admin_no_roles = Rollen gibt es nur auf Discord. Hier überlässt `/admin organisers:managers` die Turniere den Admins.
admin_last_channel = Das ist der letzte der ausgewählten Kanäle. Füge erst einen anderen hinzu, oder erlaube alle mit `/admin channels:all`.
admin_no_chosen_channels = Bisher spiele ich in allen Kanälen. Nutze `/admin channels:add` in jedem, auf den ich mich beschränken soll.
only_in_channels = Die Admins haben mich auf andere Kanäle beschränkt. { $channels }
