//! Tests the songs.

use super::*;

#[test]
fn the_music_rises_with_the_multiplier_and_stays_under_the_limiter() {
    for theme in THEMES {
        let clips = [1, 3, 6, 9].map(|multiplier| {
            let mut studio = Studio::new();
            studio.sound.set_music(Some(theme));
            studio.sound.set_multiplier(multiplier);
            studio.record(4.0)
        });
        let levels = clips.each_ref().map(|clip| clip.through_phone_speaker().level());
        assert!(
            levels.is_sorted_by(|a, b| a < b) && levels[3] > levels[0] + 0.5,
            "{theme:?}: {levels:?}"
        );
        assert!(clips[3].peak() <= CEILING, "{theme:?}");
    }
}

#[test]
fn songs_are_equally_and_evenly_loud_and_never_need_the_limiter() {
    for theme in THEMES {
        let clip = song(theme);
        let arranged = music::arrangement(theme);
        let level = clip.level();
        let phone = clip.through_phone_speaker().level();
        let (softest, loudest) = range(&clip.levels(arranged.beat_seconds * 8.0));
        let peak = clip.peak();
        println!(
            "{theme:?}: {level:.1} dB ({softest:.1} to {loudest:.1}), {phone:.1} on a phone, peak {peak:.2}"
        );
        assert!(peak < CEILING * 0.95);
        assert!((level + 20.0).abs() < 1.0);
        assert!(loudest - softest < 3.0);
        assert!(level - phone < 5.0);
    }
}

#[test]
fn a_looped_song_sounds_like_the_song_written_twice() {
    for theme in THEMES {
        // To save time, shorten the song to its first bar and its last three bars. The point where
        // the end loops back to the start sounds the same as in the whole song.
        let whole = music::arrangement(theme);
        let bar = f64::from(whole.beat_seconds) * 4.0;
        // The small offset keeps notes away from block boundaries, where rounding could move them.
        let seam = bar * 4.0 + 1e-4;
        let lap = (whole.notes.iter().map(|&(start, note)| (start, whole.seconds - start, note)))
            .filter(|&(start, to_end, _)| start < bar * 0.99 || to_end < bar * 3.01)
            .map(|(start, to_end, note)| (if start < bar { start } else { seam - to_end }, note));
        let record = |notes, seconds| {
            let arranged = Box::leak(Box::new(music::Arrangement {
                notes,
                seconds,
                extra_parts: Vec::new(),
                ..*whole
            }));
            let mut studio = Studio::new();
            let (mixer, _) = studio.sound.mixer.as_ref().unwrap();
            mixer.music.send(music::MusicRequest::Play(Some(arranged))).unwrap();
            studio.record(seam as f32 + 0.4).cut(seam as f32 - 0.4, f32::MAX)
        };

        let looped = record(lap.clone().collect(), seam);
        let second_lap = lap.clone().map(|(start, note)| (start + seam, note));
        assert!(looped == record(lap.chain(second_lap).collect(), seam * 2.0), "{theme:?}");
        let (quietest, _) = range(&looped.levels(0.02));
        assert!(quietest > -30.0, "{theme:?} falls to {quietest} dB");
    }
}

#[test]
fn every_song_uses_one_scale_that_includes_the_ring_notes() {
    for theme in THEMES {
        let arranged = music::arrangement(theme);
        let mut used: Vec<_> = (arranged.notes.iter())
            // Skip the lowest pitch, because it is the placeholder pitch of the drums.
            .filter(|(_, note)| note.pitch > 36.0)
            .map(|(_, note)| (note.pitch - arranged.key).rem_euclid(12.0) as u8)
            .collect();
        used.sort_unstable();
        used.dedup();
        assert_eq!(used.len(), 7, "{theme:?} uses {used:?}");
        assert!([0, 2, 4, 7, 9].iter().all(|step| used.contains(step)), "{theme:?} uses {used:?}");
    }
}

#[test]
fn a_chain_of_rings_climbs_the_scale_of_the_worlds_music() {
    for theme in THEMES {
        let mut studio = Studio::new();
        studio.sound.set_volumes(0.0, 1.0, 0.0);
        studio.sound.set_music(Some(theme));
        let key = music::arrangement(theme).key as i32;
        let steps = [1, 2, 3, 4, 5, 6, 11, 12, u32::MAX].map(|chain| {
            studio.sound.hear(&ring(chain), Vec3::ZERO, 0.0);
            studio.record(1.0).cut(0.05, 0.15).strongest(key - 3..key + 28) - key
        });
        assert_eq!(steps, [0, 2, 4, 7, 9, 12, 24, 19, 19], "{theme:?}");
    }
}

#[test]
fn music_fades_out_and_is_lowered_for_a_jingle() {
    let mut studio = Studio::new();
    studio.sound.set_volumes(1.0, 0.0, 0.0);
    studio.sound.set_music(Some(Theme::World(Biome::Canyon)));
    let full = studio.record(2.0).level();
    studio.sound.hear(&Event::Finished(Outcome::Won), Vec3::ZERO, 0.0);
    let clip = studio.record(5.0);
    assert!(full - clip.cut(0.7, 2.0).level() > 9.0);
    assert!((full - clip.cut(3.0, 5.0).level()).abs() < 3.0);

    studio.sound.set_music(None);
    let clip = studio.record(3.0);
    assert!(full - clip.cut(0.0, 0.1).level() < 12.0 && clip.cut(2.5, 3.0).level() < -70.0);
}
