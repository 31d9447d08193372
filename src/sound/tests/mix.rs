//! Tests the mix of all sounds: its volumes, its loudness and its cost.

use super::*;

#[test]
fn each_volume_changes_only_its_own_sounds() {
    let sources: [fn(&mut Sound); 3] = [
        |sound| sound.set_music(Some(Theme::World(Biome::Atoll))),
        |sound| sound.play(MenuCue::Go),
        |sound| sound.set_engine(Some(1.0)),
    ];
    for (index, start) in sources.into_iter().enumerate() {
        let level = |own: f32, others: f32| {
            let [music, effects, engine] =
                [0, 1, 2].map(|at| if at == index { own } else { others });
            let mut studio = Studio::new();
            studio.sound.set_volumes(music, effects, engine);
            studio.record(0.1);
            start(&mut studio.sound);
            studio.record(0.5).level()
        };
        let full = level(1.0, 1.0);
        assert_eq!(level(1.0, 0.0), full);
        assert_eq!((full - level(0.5, 1.0)).round(), 12.0);
        assert!([0.0, -1.0, f32::NAN].iter().all(|&off| level(off, 1.0) < -100.0));
    }
}

#[test]
fn the_mix_is_lowered_for_other_apps() {
    let level = |share, music: f32| {
        let mut studio = Studio::new();
        studio.sound.set_share(share);
        studio.sound.set_volumes(music, 1.0, 1.0);
        studio.record(0.1);
        studio.sound.set_music(Some(Theme::World(Biome::Atoll)));
        studio.sound.set_engine(Some(1.0));
        studio.sound.play(MenuCue::Go);
        studio.record(0.5).level()
    };
    let full = level(AudioShare::All, 1.0);
    assert_eq!(level(AudioShare::NoMusic, 1.0), level(AudioShare::All, 0.0));
    assert!(level(AudioShare::NoMusic, 1.0) < full);
    assert_eq!((full - level(AudioShare::Ducked, 1.0)).round(), 14.0);
    assert!(level(AudioShare::Silent, 1.0) < -100.0);
}

#[test]
fn the_busiest_mix_does_not_clip() {
    let clip = loudest_mix();
    let at_ceiling = clip.0.as_flattened().iter().filter(|sample| sample.abs() > CEILING * 0.98);
    assert!((CEILING * 0.95..=CEILING).contains(&clip.peak()));
    assert!(at_ceiling.count() < clip.0.len() / 500, "the peaks are cut flat");
}

#[test]
fn a_swarm_is_not_too_loud_and_does_not_mask_a_ring() {
    let mut studio = Studio::new();
    let swarm = studio.record_with(3.0, |sound, _| hear_swarm(sound));
    assert!((-35.0..-18.0).contains(&swarm.level()), "{} dB", swarm.level());
    studio.sound.hear(&ring(1), Vec3::ZERO, 0.0);
    let with_ring = studio.record_with(0.15, |sound, _| hear_swarm(sound));
    assert_eq!(
        with_ring.strongest(55..100),
        music::arrangement(Theme::World(Biome::Atoll)).key as i32
    );
}

#[test]
fn the_audio_thread_never_allocates() {
    let mut studio = Studio::new();
    let mut out = [0.0; 1600];
    for frame in 0..120 {
        studio.sound.set_music(Some(THEMES[frame / 30]));
        studio.sound.set_engine(Some(0.5));
        every_cue().into_iter().for_each(|cue| studio.sound.queue(Heard::centred(cue)));
        studio.sound.update();
        let counted = allocation_counter::measure(|| {
            studio.renderer.on_start_processing();
            studio.renderer.process(&mut out, 2);
        });
        assert_eq!(counted.count_total, 0);
    }
}

#[test]
fn the_mixer_and_all_songs_fit_in_two_megabytes() {
    let counted = allocation_counter::measure(|| drop(Mixer::new(studio::SAMPLE_RATE)));
    let songs = THEMES.map(|theme| {
        let arranged = music::arrangement(theme);
        let lists = arranged.extra_parts.iter().map(|(_, notes)| notes).chain([&arranged.notes]);
        lists.map(|notes| size_of_val(&notes[..])).sum()
    });
    let bytes = counted.bytes_max as usize + songs.iter().sum::<usize>();
    println!("{bytes} bytes");
    assert!(bytes < 2 << 20);
}
