//! Tells direct speech from narration, in paragraphs of any format.

use std::ops::Range;

use super::settings::LayoutSettings;
use crate::text::{Speech, SpokenTurn, Voice};

const SENTENCE_MARKS: [char; 4] = ['.', '!', '?', '…'];

/// Unmarked paragraphs are utterances, one a line, if they outnumber those that open with speech
/// this many times…
const UTTERANCES_PER_QUOTATION: usize = 5;
/// …and most of them have no more characters than this.
const UTTERANCE_CHARS: usize = 80;

/// Some bytes of the speech, and whose words they are.
type Stretch = (Range<usize>, Voice);

/// Cuts each paragraph of `speech` where the voice changes. A turn that names its speaker is left
/// whole. No word is lost: only the dashes that pass the word on are left out.
pub fn with_voices(mut speech: Speech, settings: &LayoutSettings) -> Speech {
    let paragraphs = std::mem::take(&mut speech.turns);
    let (mut unmarked, mut leading_in) = (Vec::new(), Vec::new());
    let (mut with_speech, mut opening_with_speech) = (0, 0);
    for paragraph in paragraphs {
        if paragraph.speaker.is_some() {
            speech.turns.push(paragraph);
            continue;
        }
        let mut cutter = Cutter { text: &speech.text, settings, stretches: Vec::new() };
        cutter.paragraph(paragraph.bytes.clone());
        if cutter.stretches.iter().all(|(_, voice)| voice.is_narrated()) {
            unmarked.push(speech.turns.len());
            speech.turns.push(paragraph);
            continue;
        }
        with_speech += 1;
        if cutter.stretches[0].1.is_narrated() {
            leading_in.push(speech.turns.len());
        } else {
            opening_with_speech += 1;
        }
        for (bytes, voice) in cutter.stretches {
            speech.turns.push(SpokenTurn { bytes, voice, ..paragraph.clone() });
        }
    }
    let is_short = |turn: &&usize| {
        speech.text[speech.turns[**turn].bytes.clone()].chars().nth(UTTERANCE_CHARS).is_none()
    };
    let are_utterances = with_speech == 0
        || unmarked.len() > with_speech
            && unmarked.len() > UTTERANCES_PER_QUOTATION * opening_with_speech
            && 2 * unmarked.iter().filter(is_short).count() > unmarked.len();
    if are_utterances {
        // What leads up to a quotation in an utterance is the speaker's own.
        for turn in leading_in {
            speech.turns[turn].voice = Voice::Speech;
        }
    } else {
        for turn in unmarked {
            speech.turns[turn].voice = Voice::Narration;
        }
    }
    speech
}

/// Cuts one paragraph.
struct Cutter<'a> {
    text: &'a str,
    settings: &'a LayoutSettings,
    stretches: Vec<Stretch>,
}

impl Cutter<'_> {
    fn paragraph(&mut self, bytes: Range<usize>) {
        if self.settings.is_dash_led(&self.text[bytes.clone()]) {
            return self.speech(self.after_dash(bytes.start, bytes.end)..bytes.end, Voice::Speech);
        }
        let (mut done, mut at) = (bytes.start, bytes.start);
        while let Some(mark) = self.next_opening_mark(at..bytes.end) {
            let before = &self.text[done..mark];
            let rest = &self.text[mark..bytes.end];
            at = mark + rest.chars().next().map_or(1, char::len_utf8);
            if self.settings.is_dash_led(rest) {
                let start = self.after_dash(mark, bytes.end);
                if before.trim_end().ends_with(':')
                    && self.text[start..bytes.end].starts_with(char::is_uppercase)
                {
                    self.push(done..mark, Voice::Remark);
                    return self.speech(start..bytes.end, Voice::Speech);
                }
                continue;
            }
            let Some(end) = self.quotation_end(mark..bytes.end, mark == bytes.start) else {
                continue;
            };
            at = end;
            let resumes = !self.stretches.is_empty();
            if self.is_direct_speech(before, mark..end, bytes.end, resumes) {
                let closing_marks = self.text[end..bytes.end].trim_start_matches(['.', ',']);
                at = bytes.end - closing_marks.len();
                // After a full stop, a quotation with a remark of its own is someone else's.
                let has_own_remark = before.trim_end().ends_with('.')
                    && self.settings.is_dash_led(closing_marks.trim_start());
                let is_same_speaker = resumes
                    && before.contains(char::is_alphabetic)
                    && !before.trim_end().ends_with(':')
                    && !has_own_remark;
                self.push(done..mark, Voice::Remark);
                self.speech(mark..at, if is_same_speaker { Voice::Resumed } else { Voice::Speech });
                done = at;
            }
        }
        self.push(done..bytes.end, Voice::Remark);
    }

    /// The next dash or opening quotation mark that does not touch the word before it.
    fn next_opening_mark(&self, within: Range<usize>) -> Option<usize> {
        let is_mark = |mark: char| {
            !mark.is_alphanumeric()
                && mark != ' '
                && (self.settings.dialogue_dashes.contains(&mark)
                    || self.settings.speech_quotes.iter().any(|(opening, _)| *opening == mark))
        };
        let marks =
            self.text[within.clone()].match_indices(is_mark).map(|(at, _)| within.start + at);
        marks.into_iter().find(|at| !self.text[..*at].ends_with(char::is_alphanumeric))
    }

    /// Where the quotation that opens `within` ends. Speech of several paragraphs closes only in
    /// its last.
    fn quotation_end(&self, within: Range<usize>, opens_paragraph: bool) -> Option<usize> {
        let quoted = &self.text[within.clone()];
        let &(opening, closing) =
            self.settings.speech_quotes.iter().find(|(opening, _)| quoted.starts_with(*opening))?;
        let mut depth = 1;
        for (at, mark) in quoted.char_indices().skip(1).take(QUOTATION_CHARS) {
            let end = at + mark.len_utf8();
            // An apostrophe has a letter after it.
            if mark == closing && !quoted[end..].starts_with(char::is_alphanumeric) {
                depth -= 1;
            } else if mark == opening && opening != closing {
                depth += 1;
            }
            if depth == 0 {
                return Some(within.start + end);
            }
        }
        if opens_paragraph { Some(within.end) } else { None }
    }

    /// Whether a quotation is an utterance, and not a title or a cited word.
    fn is_direct_speech(
        &self,
        before: &str,
        quotation: Range<usize>,
        paragraph_end: usize,
        resumes: bool,
    ) -> bool {
        let (before, after) = (before.trim_end(), &self.text[quotation.end..paragraph_end]);
        let mut quoted = self.text[quotation].chars();
        quoted.next();
        let last = quoted.next_back();
        let words = quoted.as_str().trim();
        let Some(first_letter) = words.chars().find(|letter| letter.is_alphabetic()) else {
            return false;
        };
        let ends_in_mark = words.ends_with(['.', '!', '?', '…', ',', '—'])
            || last.is_some_and(|last| SENTENCE_MARKS.contains(&last));
        if first_letter.is_lowercase() {
            return resumes && before.ends_with(',') && ends_in_mark;
        }
        if before.ends_with(':') {
            return true;
        }
        let opens_sentence = before.is_empty()
            || before.ends_with(SENTENCE_MARKS)
            || self.settings.is_dash_led(last_mark(before));
        if !opens_sentence {
            return before.ends_with(',') && ends_in_mark;
        }
        let before_remark = after.strip_prefix(',').is_some_and(|remark| {
            let remark = remark.trim_start();
            self.settings.is_dash_led(remark)
                || remark.starts_with(char::is_lowercase) && self.may_narrate(first_word(remark))
        });
        let is_whole_sentence = after.starts_with('.') || !after.contains(char::is_alphanumeric);
        ends_in_mark || before_remark || (before.is_empty() || resumes) && is_whole_sentence
    }

    /// Adds speech, without the remarks that dashes set off inside it.
    fn speech(&mut self, bytes: Range<usize>, mut voice: Voice) {
        let dashes = self.passing_dashes(bytes.clone());
        let mut start = bytes.start;
        for (index, &dash) in dashes.iter().enumerate() {
            let after = self.after_dash(dash, bytes.end);
            let words = &self.text[after..dashes.get(index + 1).copied().unwrap_or(bytes.end)];
            let follows_sentence = self.text[..dash].trim_end().ends_with(SENTENCE_MARKS);
            let next = if voice == Voice::Remark {
                Voice::Resumed
            } else if self.is_remark(words, follows_sentence) {
                Voice::Remark
            } else if follows_sentence && !words.starts_with(char::is_lowercase) {
                // Two turns on one line.
                Voice::Speech
            } else {
                continue;
            };
            self.push(start..dash, voice);
            (start, voice) = (after, next);
        }
        self.push(start..bytes.end, voice);
    }

    /// The dashes that follow a mark, and so may pass the word on.
    fn passing_dashes(&self, within: Range<usize>) -> Vec<usize> {
        let mut dashes = Vec::new();
        for (at, _) in
            self.text[within.clone()].match_indices(self.settings.dialogue_dashes.as_slice())
        {
            let (before, dashed) = self.text[within.clone()].split_at(at);
            // As in an abbreviation with a hyphen after its full stop.
            let is_hyphen = dashed
                .strip_prefix('-')
                .is_some_and(|rest| rest.starts_with(char::is_alphanumeric));
            if !is_hyphen
                && before.trim_end().ends_with([',', '.', '!', '?', '…', ':'])
                && self.settings.is_dash_led(dashed)
            {
                dashes.push(within.start + at);
            }
        }
        dashes
    }

    /// Whether the words after a dash are the narrator's, who neither asks nor exclaims.
    fn is_remark(&self, words: &str, follows_sentence: bool) -> bool {
        let sentence = words.split_inclusive(SENTENCE_MARKS).next().unwrap_or_default();
        let is_small = words.starts_with(char::is_lowercase);
        if is_small && follows_sentence {
            return true;
        }
        let own_words = sentence.split(':').next().unwrap_or_default();
        // A reply opens with a word or two before a comma, and a narrator's sentence with its verb.
        let opening = own_words.split(',').next().unwrap_or_default();
        let opens_as_reply =
            !is_small && opening.split_whitespace().count() <= 2 && !self.may_narrate(opening);
        !own_words.ends_with(['!', '?'])
            && !opens_as_reply
            && (is_small || sentence.trim_end().contains(' '))
            && self.may_narrate(own_words)
    }

    /// Whether the words hold what looks like a narrator's verb. If the pack lists no endings, any
    /// words may.
    fn may_narrate(&self, words: &str) -> bool {
        let endings = &self.settings.narrator_endings;
        let is_verb = |word: &str| {
            endings.iter().any(|ending| {
                word.strip_suffix(ending.as_str()).is_some_and(|stem| stem.chars().nth(1).is_some())
            })
        };
        endings.is_empty() || words.split(|letter: char| !letter.is_alphabetic()).any(is_verb)
    }

    fn after_dash(&self, dash: usize, end: usize) -> usize {
        let dashes = self.settings.dialogue_dashes.as_slice();
        let rest = self.text[dash..end].trim_start_matches(dashes).trim_start();
        end - rest.len()
    }

    /// Marks with no word are no stretch of their own, and stay with the one before.
    fn push(&mut self, bytes: Range<usize>, voice: Voice) {
        let typed = &self.text[bytes.clone()];
        let (start, end) =
            (bytes.end - typed.trim_start().len(), bytes.start + typed.trim_end().len());
        if start >= end {
            return;
        }
        match self.stretches.last_mut() {
            Some((last, _)) if !typed.contains(char::is_alphanumeric) => last.end = end,
            _ => self.stretches.push((start..end, voice)),
        }
    }
}

/// A closing mark is looked for this far, so that many unclosed ones cost no more than their text.
const QUOTATION_CHARS: usize = 4000;

fn last_mark(text: &str) -> &str {
    &text[text.floor_char_boundary(text.len().saturating_sub(1))..]
}

fn first_word(text: &str) -> &str {
    text.split(' ').next().unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each stretch after a sign for its voice.
    fn voices(text: &str, narrator_endings: &[&str]) -> String {
        let narrator_endings = narrator_endings.iter().map(|ending| (*ending).to_owned()).collect();
        let settings = LayoutSettings { narrator_endings, ..LayoutSettings::default() };
        let lines = text
            .split_inclusive('\n')
            .scan(0, |end, line| Some(std::mem::replace(end, *end + line.len())..*end));
        let speech = with_voices(Speech::from_ranges(text, lines), &settings);
        let shown = |turn: &SpokenTurn| {
            let sign = match turn.voice {
                Voice::Speech => '>',
                Voice::Resumed => '+',
                Voice::Remark => '~',
                Voice::Narration => '=',
            };
            format!("{sign}{}", &speech.text[turn.bytes.clone()])
        };
        speech.turns.iter().map(shown).collect::<Vec<_>>().join(" ")
    }

    fn russian(text: &str) -> String {
        voices(text, &["л", "ла"])
    }

    #[test]
    fn dashes_set_off_the_narrator() {
        assert_eq!(
            russian("— Идёшь? — спросила мать. — Или нет?"),
            ">Идёшь? ~спросила мать. +Или нет?"
        );
        assert_eq!(
            russian("Стемнело.\n— Да. — Он встал. — Идём."),
            "=Стемнело. >Да. ~Он встал. +Идём."
        );
        assert_eq!(russian("Он сказал: — Ладно."), "~Он сказал: >Ладно.");
    }

    #[test]
    fn a_dash_inside_speech_is_no_change_of_voice() {
        assert_eq!(russian("— Ну, — как хочешь, — сказал он."), ">Ну, — как хочешь, ~сказал он.");
        assert_eq!(russian("— Придёшь? — Ну ладно."), ">Придёшь? >Ну ладно.");
    }

    #[test]
    fn quotation_marks_hold_speech() {
        assert_eq!(russian("«Да ну», — сказал он."), ">«Да ну», ~— сказал он.");
        assert_eq!(russian("Он сказал: «Ладно». И ушёл."), "~Он сказал: >«Ладно». ~И ушёл.");
        assert_eq!(russian("«Нет, — сказал он, — не верю»."), ">«Нет, ~сказал он, +не верю».");
        assert_eq!(
            voices("“So,” she said, “what’s next?”", &[]),
            ">“So,” ~she said, +“what’s next?”"
        );
        assert_eq!(voices("»Na und«, sagte er. ‘Oh.’", &[]), ">»Na und«, ~sagte er. +‘Oh.’");
    }

    #[test]
    fn a_title_is_no_speech() {
        for text in
            ["Он читал «Бесов», а я спал.", "«Бесы», этот роман, у нас есть.", "«Бесы» — роман."]
        {
            assert_eq!(russian(text), format!(">{text}"));
        }
    }

    #[test]
    fn one_quotation_makes_no_narration_of_a_list_of_utterances() {
        for lines in [2, 6] {
            let text = "Да ну!\n".repeat(lines) + "Он сказал: «Иду».";
            assert_eq!(russian(&text), ">Да ну! ".repeat(lines) + ">Он сказал: >«Иду».");
        }
    }

    #[test]
    fn replies_on_one_line_are_turns_of_their_own() {
        assert_eq!(
            russian("— Придёшь? — Конечно, я же обещал."),
            ">Придёшь? >Конечно, я же обещал."
        );
        assert_eq!(russian("«Придёшь?» — «Конечно»."), ">«Придёшь?» — >«Конечно».");
        assert_eq!(
            russian("«Иди», — сказал он. «Ладно», — сказала она."),
            ">«Иди», ~— сказал он. >«Ладно», ~— сказала она."
        );
    }
}
