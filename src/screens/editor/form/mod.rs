//! The forms of the editor: the level's own settings, and the options of one thing.

mod rows;

use super::apply;
use crate::level::editing::LevelEdit;
use crate::level::editing::forms::{FieldChange, FormControl, FormRow, FormSubject};
use crate::screens::{Context, Screen, Shortcut, Transition};
use crate::sound::MenuCue;
use crate::text::tr;

pub struct FormScreen {
    page: FormPage,
    /// The page of a long form.
    number: usize,
    /// The page of a long list of choices.
    choices_number: usize,
    /// The key of the field whose choices are listed, if a list is open.
    picking: Option<&'static str>,
    /// The key of the field that the player was last asked to type.
    typing: Option<&'static str>,
}

/// What the form shows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FormPage {
    Fields(FormSubject),
    Objectives,
    Challenges,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FormAction {
    Tab(FormPage),
    Open(FormSubject),
    /// Switches a flag, lists the choices, or asks for a text or a number.
    Change(&'static str),
    Less(&'static str),
    More(&'static str),
    /// Picks the choice with this index from the open list.
    Choose(usize),
    Add,
    Remove,
    TurnToPage(usize),
    Back,
}

impl FormScreen {
    pub fn new(subject: FormSubject) -> Self {
        Self::at(FormPage::Fields(subject))
    }

    fn at(page: FormPage) -> Self {
        Self { page, number: 0, choices_number: 0, picking: None, typing: None }
    }

    /// The form's subject, unless that subject is gone. Another program can change the level's file
    /// while the form is open.
    fn subject(&self, context: &Context) -> Option<FormSubject> {
        let FormPage::Fields(subject) = self.page else { return None };
        Some(subject).filter(|it| {
            context.activity.editing().is_some_and(|editing| it.exists_in(editing.doc()))
        })
    }

    fn rows(&self, context: &Context) -> Vec<FormRow> {
        let open = self.subject(context).zip(context.activity.editing());
        open.map(|(subject, editing)| editing.document().form_rows(subject)).unwrap_or_default()
    }

    fn row(&self, key: &str, context: &Context) -> Option<FormRow> {
        self.rows(context).into_iter().find(|row| row.key == key)
    }

    fn set(&self, key: &'static str, change: FieldChange, context: &mut Context) {
        if let Some(subject) = self.subject(context) {
            apply(&LevelEdit::SetField(subject, key, change), context);
        }
    }

    fn perform(&mut self, action: FormAction, context: &mut Context) -> Transition {
        match (action, self.page) {
            (FormAction::Tab(page), _) => *self = Self::at(page),
            (FormAction::Open(subject), _) => *self = Self::new(subject),
            (FormAction::Change(key), _) => match self.row(key, context) {
                Some(FormRow { control: FormControl::Switch(_), .. }) => {
                    self.set(key, FieldChange::Toggle, context);
                }
                Some(FormRow { control: FormControl::Picker(_), .. }) => {
                    self.picking = Some(key);
                    self.choices_number = 0;
                }
                Some(FormRow {
                    control: FormControl::Stepper(text) | FormControl::Line(text),
                    label,
                    ..
                }) => {
                    self.typing = Some(key);
                    context.text_entry.ask(label, text, &mut context.host);
                }
                None => {}
            },
            (FormAction::Less(key), _) => self.set(key, FieldChange::Step(-1), context),
            (FormAction::More(key), _) => self.set(key, FieldChange::Step(1), context),
            (FormAction::Choose(index), _) => {
                if let Some(row) = self.picking.take().and_then(|key| self.row(key, context))
                    && let FormControl::Picker(choices) = row.control
                    && let Some((change, _)) = choices.into_iter().nth(index)
                {
                    self.set(row.key, change, context);
                }
            }
            (FormAction::Add, FormPage::Objectives) => apply(&LevelEdit::AddObjective, context),
            (FormAction::Add, _) => apply(&LevelEdit::AddChallenge, context),
            (FormAction::Remove, _) => {
                match self.subject(context) {
                    Some(FormSubject::Challenge(index)) => {
                        apply(&LevelEdit::RemoveChallenge(index), context)
                    }
                    Some(_) => apply(&LevelEdit::RemoveLastObjective, context),
                    None => {}
                }
                return self.perform(FormAction::Back, context);
            }
            (FormAction::TurnToPage(number), _) if self.picking.is_some() => {
                self.choices_number = number
            }
            (FormAction::TurnToPage(number), _) => self.number = number,
            (FormAction::Back, _) if self.picking.is_some() => self.picking = None,
            (FormAction::Back, FormPage::Fields(FormSubject::Objective(_))) => {
                *self = Self::at(FormPage::Objectives);
            }
            (FormAction::Back, FormPage::Fields(FormSubject::Challenge(_))) => {
                *self = Self::at(FormPage::Challenges);
            }
            (FormAction::Back, _) => return Transition::Back,
        }
        if context.feedback.queued_cue_count() == 0 {
            context.feedback.play(MenuCue::Move);
        }
        Transition::Stay
    }
}

impl Screen for FormScreen {
    fn name(&self) -> &'static str {
        "editor-form"
    }

    fn shortcut(&mut self, shortcut: Shortcut, context: &mut Context) -> Transition {
        match shortcut {
            Shortcut::Back | Shortcut::Escape => self.perform(FormAction::Back, context),
            Shortcut::Pause | Shortcut::Restart => Transition::Stay,
        }
    }

    fn answer(&mut self, text: String, context: &mut Context) {
        let Some(key) = self.typing.take() else { return };
        match self.row(key, context).map(|row| row.control) {
            Some(FormControl::Line(_)) => self.set(key, FieldChange::Text(text), context),
            Some(FormControl::Stepper(_)) => match FieldChange::typed_number(&text) {
                Some(change) => self.set(key, change, context),
                None => context.feedback.refuse(tr!("editor-not-a-number")),
            },
            _ => {}
        }
    }
}
