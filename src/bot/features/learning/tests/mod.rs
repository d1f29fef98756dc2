mod lessons;
mod quizzes;
