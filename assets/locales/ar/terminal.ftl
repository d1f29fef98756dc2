terminal_welcome =
    اكتب نقلة مثل `e3-e4`، أو رقم خيار، أو `help` أو `exit`.
    هل أنت جديد على الدامة التركية؟ الأمر `/learn` يعلّمك إياها في عشر دقائق.
terminal_help =
    {"**"}في الطرفية**
    اكتب النقلة كما هي، واضغط الزر بكتابة رقمه أو اسمه.
    لا يحتاج `hint` و`undo` وأي أمر وحده إلى الشرطة المائلة.
    تأتي الخيارات بعد الأمر: `/play level:3 colour:black`. ومفتاح Tab يكمل الكتابة.
    الأمر `/play opponent:Bob` يبدأ مباراة لشخصين على لوحة المفاتيح هذه.
    الأمر `/as Bob` يسلّم لوحة المفاتيح لغيرك.
    الأمر `exit` ينهي البرنامج. تُحفظ مبارياتك بعد كل نقلة.

## The board

terminal_pieces =
    { $plain ->
         [yes] على الرقعة، `w` حجر أبيض و`b` حجر أسود، و`W` شيخ أبيض و`B` شيخ أسود.
        *[no] على الرقعة، ◉ حجر أبيض و ● حجر أسود، و ♛ شيخ أبيض و ♚ شيخ أسود.
    }
terminal_mark_way = `^ v < > / \` مسار النقلة
terminal_mark_latest = `[ ]` حيث انتهت النقلة الأخيرة
terminal_mark_earlier = `' '` حيث انتهت النقلة التي قبلها
terminal_mark_victim = `x` قطعة مأكولة
terminal_mark_proposed = `( )` حيث تنتهي نقلة ممكنة
terminal_mark_questioned = `? ?` حيث تنتهي النقلة المسؤول عنها
terminal_mark_mistake = `~ ~` حيث تنتهي نقلة مسموحة لكنها سيئة
terminal_mark_wrong = `! !` مربع لا يجوز للقطعة الذهاب إليه، أو جواب خاطئ
terminal_mark_selected = `{"{"} {"}"}` القطعة المختارة أو المسؤول عنها
terminal_mark_target = `*` مربع يمكنها الذهاب إليه، أو جواب صحيح

## Commands

terminal_no_command = لا يوجد أمر باسم { $name }. تجد الأوامر في `/help`.
terminal_no_parameter =
    { $count ->
         [0] ليست للأمر { $command } خيارات، فاحذف { $word }.
        *[other] لا يوجد خيار باسم { $word }. خيارات { $command } هي: { $names }.
    }
terminal_given_twice = كتبت { $name } مرتين.
terminal_needs_value = اكتب قيمة { $name } أيضًا: { $about }
terminal_not_one_of = القيمة { $value } لا تصلح للخيار { $name }. اختر من: { $values }.
terminal_not_in_range = يجب أن يكون { $name } عددًا صحيحًا من { $least } إلى { $most }.
terminal_open_quote = فتحت علامة اقتباس ولم تغلقها.

## Choices

terminal_pick_several = { $prompt } (بالاسم أو الرقم، وكلها في سطر واحد)
terminal_no_choice =
    { $count ->
         [0] لا يوجد ما تختاره الآن. الأمر `/board` يعرض المباراة.
        *[other] هذا الرقم ليس بين الخيارات الأخيرة.
    }
terminal_one_choice = اختر هنا رقمًا واحدًا فقط.

## People

terminal_seated = لوحة المفاتيح الآن مع { $name }.
terminal_as_whom = اذكر من يأخذ لوحة المفاتيح، مثل `/as Bob`. اللاعب الأول هنا هو { $owner }.
terminal_not_the_ai = هذا اسم الكمبيوتر، وهو يلعب نقلاته بنفسه. اختر اسمًا آخر.

## Files

terminal_saved = حُفظ باسم { $path }
terminal_not_saved = تعذّر حفظ { $name } في المجلد الحالي: { $cause }
