## The organisers' role, and the channels that the bot is kept to

about_admin_role = A role whose members create and run tournaments (Discord only)
about_admin_channels = Keep the bot to chosen channels
setting_channels = Channels
choice_add_channel = Add this channel
choice_drop_channel = Drop this channel
choice_all_channels = All channels
admin_role = The organisers' role (`role`): { $role }
admin_managers_and_role = managers and the organisers' role
admin_channels =
    Channels in which I play (`channels`): { $count ->
         [0] all
        *[other] { $count } { $channels }
    }
admin_no_roles = Only Discord has roles. Here, `/admin organisers:managers` leaves tournaments to the admins.
admin_last_channel = This is the last of the chosen channels. Add another first, or allow all with `/admin channels:all`.
admin_no_chosen_channels = I play in all channels so far. Use `/admin channels:add` in each that I am to keep to.
only_in_channels = The managers keep me to other channels. { $channels }
