## The organisers' role, and the channels that the bot is kept to

about_admin_role = رتبة ينشئ أعضاؤها البطولات ويديرونها (في Discord فقط)
about_admin_channels = احصر البوت في قنوات مختارة
setting_channels = القنوات
choice_add_channel = أضف هذه القناة
choice_drop_channel = أزل هذه القناة
choice_all_channels = كل القنوات
admin_role = رتبة المنظّمين (`role`): { $role }
admin_managers_and_role = المشرفون ورتبة المنظّمين
admin_channels =
    القنوات التي ألعب فيها (`channels`): { $count ->
         [0] كلها
        *[other] { $count } { $channels }
    }
admin_no_roles = الرتب موجودة في Discord فقط. وهنا يجعل `/admin organisers:managers` البطولات للمشرفين وحدهم.
admin_last_channel = هذه آخر القنوات المختارة. أضف قناة أخرى أولًا، أو اسمح بكل القنوات عبر `/admin channels:all`.
admin_no_chosen_channels = ألعب حتى الآن في كل القنوات. استخدم `/admin channels:add` في كل قناة تريد أن أقتصر عليها.
only_in_channels = حصرني المشرفون في قنوات أخرى. { $channels }
