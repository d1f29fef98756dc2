//! The lessons. Their words are in `course.ftl`, and name the squares of these positions.

use super::lesson::{CourseStage, Lesson, LessonTask, TaskGoal};
use crate::{
    learn::diagram::Diagram,
    text::{phrase, say},
};

/// In the order that they are taken. The player has White in all of them.
pub static LESSONS: [Lesson; 17] = [
    Lesson {
        name: "steps",
        stage: CourseStage::Understand,
        title: phrase!(course_steps_title),
        start: Diagram::START,
        tasks: &[
            LessonTask {
                instructions: |language, _| say!(language, course_steps_forward),
                goal: TaskGoal::OneOf(&["e3-e4"]),
                offered: &["e3-f4"],
                reply: "b6-b5",
            },
            LessonTask {
                instructions: |language, _| say!(language, course_steps_sideways),
                goal: TaskGoal::OneOf(&["e4-d4", "e4-f4"]),
                offered: &["e4-e3"],
                reply: "",
            },
        ],
        summary: |language, _| say!(language, course_steps_summary),
    },
    Lesson {
        name: "jump",
        stage: CourseStage::Understand,
        title: phrase!(course_jump_title),
        start: Diagram::new("W:Wd4,g2:Bc4,e5,d3,g7", &[]),
        tasks: &[LessonTask {
            instructions: |language, _| say!(language, course_jump),
            goal: TaskGoal::Legal,
            offered: &["d4xf6", "d4xd2"],
            reply: "",
        }],
        summary: |language, _| say!(language, course_jump_summary),
    },
    Lesson {
        name: "duty",
        stage: CourseStage::Understand,
        title: phrase!(course_duty_title),
        start: Diagram::new("W:Wb3,c3,f4,g2:Bf5,b6,c6,h7", &[]),
        tasks: &[LessonTask {
            instructions: |language, _| say!(language, course_duty),
            goal: TaskGoal::Legal,
            offered: &["b3-b4"],
            reply: "",
        }],
        summary: |language, _| say!(language, course_duty_summary),
    },
    Lesson {
        name: "chain",
        stage: CourseStage::Understand,
        title: phrase!(course_chain_title),
        start: Diagram::new("W:Wc2,g2,h3:Bc3,d4,e5,a6,h7", &[]),
        tasks: &[LessonTask {
            instructions: |language, _| say!(language, course_chain),
            goal: TaskGoal::Legal,
            offered: &["c2xc4"],
            reply: "",
        }],
        summary: |language, _| say!(language, course_chain_summary),
    },
    Lesson {
        name: "crown",
        stage: CourseStage::Understand,
        title: phrase!(course_crown_title),
        start: Diagram::new("W:Wc7,a2:Bg6,h6", &[]),
        tasks: &[
            LessonTask {
                instructions: |language, _| say!(language, course_crown_step),
                goal: TaskGoal::OneOf(&["c7-c8"]),
                offered: &[],
                reply: "g6-g5",
            },
            LessonTask {
                instructions: |language, _| say!(language, course_crown_fly),
                goal: TaskGoal::OneOf(&["c8-c1"]),
                offered: &["c8-h3"],
                reply: "",
            },
        ],
        summary: |language, _| say!(language, course_crown_summary),
    },
    Lesson {
        name: "flight",
        stage: CourseStage::Understand,
        title: phrase!(course_flight_title),
        start: Diagram::new("W:WKb2,h2:Bb6,e5,g5", &[]),
        tasks: &[LessonTask {
            instructions: |language, _| say!(language, course_flight),
            goal: TaskGoal::Legal,
            offered: &["b2xf6"],
            reply: "",
        }],
        summary: |language, _| say!(language, course_flight_summary),
    },
    Lesson {
        name: "corner",
        stage: CourseStage::Understand,
        title: phrase!(course_corner_title),
        start: Diagram::new("W:WKd4,h2:Bb4,f4,g6", &[]),
        tasks: &[LessonTask {
            instructions: |language, _| say!(language, course_corner),
            goal: TaskGoal::Legal,
            offered: &["d4xa4xh4"],
            reply: "",
        }],
        summary: |language, _| say!(language, course_corner_summary),
    },
    Lesson {
        name: "arrival",
        stage: CourseStage::Understand,
        title: phrase!(course_arrival_title),
        start: Diagram::new("W:Wc6,a2:Bc7,Kf8,a6", &[]),
        tasks: &[LessonTask {
            instructions: |language, rules| say!(language, course_arrival, rules),
            goal: TaskGoal::Legal,
            offered: &["c6xc8", "c6xc8xg8"],
            reply: "",
        }],
        summary: |language, rules| say!(language, course_arrival_summary, rules),
    },
    Lesson {
        name: "most",
        stage: CourseStage::Compare,
        title: phrase!(course_most_title),
        start: Diagram::new("W:Wb3,f3:Bb4,b6,f4,e5,d6,h7", &[]),
        tasks: &[LessonTask {
            instructions: |language, _| say!(language, course_most),
            goal: TaskGoal::Legal,
            offered: &["b3xb5xb7", "f3xf5xd5xd7", "f3xf5xd5"],
            reply: "",
        }],
        summary: |language, _| say!(language, course_most_summary),
    },
    Lesson {
        name: "worth",
        stage: CourseStage::Compare,
        title: phrase!(course_worth_title),
        start: Diagram::new("W:Wb4,f3:BKb5,f4,g5,d7", &[]),
        tasks: &[LessonTask {
            instructions: |language, _| say!(language, course_worth),
            goal: TaskGoal::Legal,
            offered: &["b4xb6", "f3xf5xh5"],
            reply: "",
        }],
        summary: |language, _| say!(language, course_worth_summary),
    },
    Lesson {
        name: "equals",
        stage: CourseStage::Compare,
        title: phrase!(course_equals_title),
        start: Diagram::new("W:Wd4,g2:Bc4,e4,b5,b6", &[]),
        tasks: &[LessonTask {
            instructions: |language, _| say!(language, course_equals),
            goal: TaskGoal::Safe,
            offered: &["d4xb4", "d4xf4"],
            reply: "",
        }],
        summary: |language, _| say!(language, course_equals_summary),
    },
    Lesson {
        name: "safety",
        stage: CourseStage::Compare,
        title: phrase!(course_safety_title),
        start: Diagram::new("W:Wd4,b2,g2:Bd6,d7,f4,a6", &[]),
        tasks: &[LessonTask {
            instructions: |language, _| say!(language, course_safety),
            goal: TaskGoal::Safe,
            offered: &["d4-c4", "d4-d5", "d4-e4"],
            reply: "",
        }],
        summary: |language, _| say!(language, course_safety_summary),
    },
    Lesson {
        name: "landing",
        stage: CourseStage::Compare,
        title: phrase!(course_landing_title),
        start: Diagram::new("W:WKa4,b2:Bd4,e5,e6,g5,g6,h5,h6", &[]),
        tasks: &[LessonTask {
            instructions: |language, _| say!(language, course_landing),
            goal: TaskGoal::Safe,
            offered: &["a4xe4", "a4xf4", "a4xg4", "a4xh4"],
            reply: "",
        }],
        summary: |language, _| say!(language, course_landing_summary),
    },
    Lesson {
        name: "opening",
        stage: CourseStage::Replay,
        title: phrase!(course_opening_title),
        start: Diagram::START,
        tasks: &[
            LessonTask {
                instructions: |language, _| say!(language, course_opening_first),
                goal: TaskGoal::OneOf(&["e3-e4"]),
                offered: &[],
                reply: "b6-b5",
            },
            LessonTask {
                instructions: |language, _| say!(language, course_opening_second),
                goal: TaskGoal::OneOf(&["d3-d4"]),
                offered: &[],
                reply: "e6-e5",
            },
            LessonTask {
                instructions: |language, _| say!(language, course_opening_punish),
                goal: TaskGoal::Legal,
                offered: &["e4xe6"],
                reply: "",
            },
        ],
        summary: |language, _| say!(language, course_opening_summary),
    },
    Lesson {
        name: "sheet",
        stage: CourseStage::Replay,
        title: phrase!(course_sheet_title),
        start: Diagram::new("W:Wc3,d3,e3,g3:Bc6,d5,f5,g6", &[]),
        tasks: &[
            LessonTask {
                instructions: |language, _| say!(language, course_sheet_first),
                goal: TaskGoal::OneOf(&["g3-g4"]),
                offered: &[],
                reply: "d5-d4",
            },
            LessonTask {
                instructions: |language, _| say!(language, course_sheet_second),
                goal: TaskGoal::Legal,
                offered: &["g4-g5"],
                reply: "f5-e5",
            },
            LessonTask {
                instructions: |language, _| say!(language, course_sheet_third),
                goal: TaskGoal::Legal,
                offered: &["d5xb7"],
                reply: "",
            },
        ],
        summary: |language, _| say!(language, course_sheet_summary),
    },
    Lesson {
        name: "sacrifice",
        stage: CourseStage::Replay,
        title: phrase!(course_sacrifice_title),
        start: Diagram::new("W:Wc2,c3,c4:Bb5,d5,c6,e6,h6", &[]),
        tasks: &[
            LessonTask {
                instructions: |language, _| say!(language, course_sacrifice_give),
                goal: TaskGoal::OneOf(&["c4-c5"]),
                offered: &[],
                reply: "c6xc4",
            },
            LessonTask {
                instructions: |language, _| say!(language, course_sacrifice_take),
                goal: TaskGoal::Legal,
                offered: &["c3xc5xa5"],
                reply: "",
            },
        ],
        summary: |language, _| say!(language, course_sacrifice_summary),
    },
    Lesson {
        name: "finish",
        stage: CourseStage::Replay,
        title: phrase!(course_finish_title),
        start: Diagram::new("W:WKa3,f4,g4,h2:Bh4", &[]),
        tasks: &[LessonTask {
            instructions: |language, _| say!(language, course_finish),
            goal: TaskGoal::Win,
            offered: &[],
            reply: "",
        }],
        summary: |language, _| say!(language, course_finish_summary),
    },
];

impl Lesson {
    pub fn named(name: &str) -> Option<&'static Self> {
        LESSONS.iter().find(|lesson| lesson.name == name)
    }

    /// Its place in the course, from 0.
    pub fn index(&self) -> usize {
        LESSONS.iter().take_while(|lesson| lesson.name != self.name).count()
    }
}
