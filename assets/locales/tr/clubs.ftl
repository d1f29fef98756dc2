## The organisers' role, and the channels that the bot is kept to

about_admin_role = Üyeleri turnuva açıp yönetebilen bir rol (yalnızca Discord)
about_admin_channels = Botu seçilen kanallarla sınırla
setting_channels = Kanallar
choice_add_channel = Bu kanalı ekle
choice_drop_channel = Bu kanalı çıkar
choice_all_channels = Tüm kanallar
admin_role = Düzenleyenlerin rolü (`role`): { $role }
admin_managers_and_role = yöneticiler ve düzenleyenlerin rolü
admin_channels =
    Oynadığım kanallar (`channels`): { $count ->
         [0] tümü
        *[other] { $count } { $channels }
    }
admin_no_roles = Roller yalnızca Discord'da var. Burada `/admin organisers:managers` turnuvaları yöneticilere bırakır.
admin_last_channel = Bu, seçilen kanalların sonuncusu. Önce başka bir kanal ekle ya da `/admin channels:all` ile tümüne izin ver.
admin_no_chosen_channels = Şimdilik tüm kanallarda oynuyorum. Kalmamı istediğin her kanalda `/admin channels:add` komutunu kullan.
only_in_channels = Yöneticiler beni başka kanallarla sınırladı. { $channels }
