//! Runs one of the shared commands in the terminal.

use std::ffi::OsString;

use super::call::Call;
use super::deliver::Delivery;
use super::disk::Disk;
use super::output::Output;
use super::progress::Deadline;
use super::{hints, play};
use crate::choice::Choice;
use crate::command::check::Vocabulary;
use crate::command::piece::AsAPiece;
use crate::command::{Failure, Outcome};
use crate::syntax::boxing::Replays;
use crate::syntax::{BoxingCommand, Command, Reader};
use crate::tiling::proof::Method;

/// `typed` are the words from the command's name on.
pub fn respond(command: &Command<Output>, typed: &[OsString]) -> Result<(), Failure> {
    let call = call(command, typed);
    let delivery = Delivery::new(&call, command.parts().1)?;
    let mut reader = Reader::in_words_of(&delivery.look.wording, &Disk);
    let outcome = work_out(command, &mut reader, &delivery)?;
    delivery.send(&*outcome, reader.notes)
}

pub(super) fn work_out(
    command: &Command<Output>,
    reader: &mut Reader,
    delivery: &Delivery,
) -> Result<Box<dyn Outcome>, Failure> {
    let budget = &Deadline::after(command.time_limit());
    Ok(match command {
        Command::Prove { words, .. } if let Some(piece) = words.piece.other()? => {
            Box::new(words.read_with(piece, reader)?.run(budget)?)
        }
        Command::Count { words, .. } if let Some(piece) = words.piece.other()? => {
            let count = words.read_with(piece, reader)?;
            match words.covers.are_drawn() {
                true => Box::new(words.covers.of_pieces(count).run(budget)?),
                false => Box::new(count.run(budget)?),
            }
        }
        Command::Analyze { words, .. } if let Some(piece) = words.piece.other()? => {
            Box::new(words.read_with(piece, reader)?.run(budget)?)
        }
        Command::Prove { words, .. } if words.piece.word.is_some() => {
            Box::new(AsAPiece(words.read(reader)?.run(budget)?))
        }
        Command::Prove { words, .. } => Box::new(words.read(reader)?.run(budget)?),
        Command::Circuit { words, .. } => Box::new(words.read(reader)?.run(budget)?),
        Command::Draw { words, .. } => Box::new(words.read(reader)?.run(budget)?),
        Command::Grade { words, options } => {
            reader.notes.extend(hints::on_the_last_sheet(&words.sheets).filter(|_| options.output.is_none()));
            Box::new(words.read(reader)?.run(reader.files, budget)?)
        }
        Command::Check { words, .. } if words.vocabulary => Box::new(Vocabulary),
        Command::Check { words, .. } => {
            words.claims.iter().try_for_each(|claim| hints::require_no_sheet(claim, "a claim"))?;
            Box::new(words.read(reader)?.run(budget)?)
        }
        Command::Analyze { words, .. } if !words.is_of_two_pennies() => {
            Box::new(words.read_census(reader)?.run(budget)?)
        }
        Command::Analyze { words, .. } => Box::new(words.read(reader)?.run(budget)?),
        Command::Count { words, .. } if words.covers.are_drawn() => {
            Box::new(words.covers.of(words.read(reader)?.game).run(budget)?)
        }
        Command::Count { words, .. } => Box::new(words.read(reader)?.run(budget)?),
        Command::Boards { words, .. } => Box::new(words.read()?.run(budget)?),
        Command::Boxing(BoxingCommand::Replay { words, .. }) => match words.read(reader)? {
            Replays::One(replay) => Box::new(replay.run(budget)?),
            Replays::Class(class) => Box::new(class.run(budget)?),
        },
        Command::Boxing(BoxingCommand::Solve { words, .. }) => Box::new(words.read(reader)?.run(budget)?),
        Command::Boxing(BoxingCommand::Play { words, options }) => {
            let folder = (!options.no_figures).then(|| delivery.folder());
            Box::new(play::run(words, folder.as_deref(), reader, &delivery.look.wording)?.run(budget)?)
        }
        Command::Boxing(BoxingCommand::New { words, .. }) => Box::new(words.read(reader)?.run()),
        Command::Boxing(BoxingCommand::Draw { words, .. }) => Box::new(words.read(reader)?),
        Command::Boxing(BoxingCommand::Tournament { words, .. }) => Box::new(words.read(reader)?.run(budget)?),
    })
}

pub(super) fn call(command: &Command<Output>, typed: &[OsString]) -> Call {
    let (name, _) = command.parts();
    let arguments = &typed[name.split(' ').count()..];
    match command {
        Command::Prove { words, .. } => {
            // With a capital, as the folders that users already have were named.
            let method = (words.method != Method::Auto).then(|| crate::plain_text::capitalized(words.method.word()));
            // A piece that cannot be read is refused before any folder is made.
            let piece = words.piece.other().unwrap_or_default().map(|piece| piece.to_string());
            let game = [&words.board].into_iter().chain(&words.pennies).chain(&piece);
            Call::new(name, game.chain(&method).chain(&words.along))
        }
        Command::Circuit { words, .. } => Call::new(name, [&words.board]),
        Command::Draw { .. } => Call::from_words(name, arguments).alone(),
        Command::Boxing(BoxingCommand::Play { words, .. }) => {
            Call { name: play::folder_name(words), owner: name.into(), is_complete: true }
        }
        _ => Call::from_words(name, arguments),
    }
}
