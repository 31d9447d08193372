<?xml version="1.0" encoding="utf-8"?>
<!-- Written by `cargo xtask icons`. -->
<vector xmlns:android="http://schemas.android.com/apk/res/android"
    xmlns:aapt="http://schemas.android.com/aapt"
    android:width="108dp" android:height="108dp"
    android:viewportWidth="108" android:viewportHeight="108">
    <path android:fillColor="#e18d16" android:pathData="M72.3,78.1L78.8,69.8L75.2,67.6L69.6,74.8Z" />
    <path android:fillColor="#fdd548" android:pathData="M69.8,75.0L75.5,67.7L72.0,65.6L67.2,71.7Z" />
    <path android:fillColor="#e59927" android:pathData="M78.7,70.1L79.9,58.5L76.2,57.9L75.1,67.9Z" />
    <path android:fillColor="#f7c941" android:pathData="M75.3,68.0L76.4,57.9L72.8,57.3L71.9,65.8Z" />
    <path android:fillColor="#ebad42" android:pathData="M79.9,58.9L75.7,46.3L72.5,47.4L76.2,58.2Z" />
    <path android:fillColor="#edb635" android:pathData="M76.5,58.2L72.8,47.3L69.7,48.4L72.8,57.6Z" />
    <path android:fillColor="#f1c362" android:pathData="M75.9,46.7L67.0,35.7L65.0,38.2L72.7,47.7Z" />
    <path android:fillColor="#e1a027" android:pathData="M72.9,47.6L65.2,38.0L63.3,40.5L69.8,48.6Z" />
    <path android:fillColor="#f8d980" android:pathData="M67.3,35.9L55.5,28.6L55.2,32.2L65.3,38.4Z" />
    <path android:fillColor="#d58b1a" android:pathData="M65.5,38.3L55.2,31.9L54.9,35.4L63.5,40.7Z" />
    <path android:fillColor="#fde996" android:pathData="M55.9,28.8L43.5,26.6L44.9,30.4L55.5,32.3Z" />
    <path android:fillColor="#cd7b11" android:pathData="M55.5,32.0L44.8,30.2L46.0,33.9L55.1,35.5Z" />
    <path android:fillColor="#fff0a0" android:pathData="M43.9,26.6L33.4,30.1L36.2,33.4L45.2,30.4Z" />
    <path android:fillColor="#c9740c" android:pathData="M45.1,30.2L36.0,33.1L38.6,36.4L46.3,33.9Z" />
    <path android:fillColor="#2fb8f0" android:pathData="M47.0,53.7L52.2,59.9L30.0,73.5Z" />
    <path android:fillColor="#ffffff" android:pathData="M48.3,55.3L51.1,58.5L36.1,68.5Z" />
    <path android:fillColor="#0a7fb8" android:pathData="M78.1,33.2L56.1,75.0L52.2,61.6L48.1,58.4L46.2,52.7L33.9,43.3Z" />
    <path android:fillColor="#3fe0ff" android:pathData="M78.1,33.2L33.9,43.3L46.2,52.7Z" />
    <path android:fillColor="#dcfbff" android:pathData="M78.1,33.2L46.2,52.7L48.1,58.4L50.8,54.7Z" />
    <path android:fillColor="#55d2f4" android:pathData="M78.1,33.2L50.8,54.7L48.1,58.4L52.2,61.6Z" />
    <path android:fillColor="#12a2dc" android:pathData="M78.1,33.2L52.2,61.6L56.1,75.0Z" />
    <path android:fillColor="#0c2a5c" android:pathData="M67.5,41.5L57.8,46.6L56.1,50.6L60.3,50.0Z" />
    <path android:fillColor="#feed9c" android:pathData="M33.7,29.9L27.2,38.2L30.8,40.4L36.4,33.2Z" />
    <path android:fillColor="#cb770e" android:pathData="M36.2,33.0L30.5,40.3L34.0,42.4L38.8,36.3Z" />
    <path android:fillColor="#fae18b" android:pathData="M27.3,37.9L26.1,49.5L29.8,50.1L30.9,40.1Z" />
    <path android:fillColor="#d18315" android:pathData="M30.7,40.0L29.6,50.1L33.2,50.7L34.1,42.2Z" />
    <path android:fillColor="#f4cd70" android:pathData="M26.1,49.1L30.3,61.7L33.5,60.6L29.8,49.8Z" />
    <path android:fillColor="#db9621" android:pathData="M29.5,49.8L33.2,60.7L36.3,59.6L33.2,50.4Z" />
    <path android:fillColor="#eeb750" android:pathData="M30.1,61.3L39.0,72.3L41.0,69.8L33.3,60.3Z" />
    <path android:fillColor="#e7ac2f" android:pathData="M33.1,60.4L40.8,70.0L42.7,67.5L36.2,59.4Z" />
    <path android:fillColor="#e7a132" android:pathData="M38.7,72.1L50.5,79.4L50.8,75.8L40.7,69.6Z" />
    <path android:fillColor="#f3c13c" android:pathData="M40.5,69.7L50.8,76.1L51.2,72.6L42.5,67.3Z" />
    <path android:fillColor="#e2911c" android:pathData="M50.1,79.2L62.5,81.4L61.1,77.6L50.5,75.7Z" />
    <path android:fillColor="#fbd145" android:pathData="M50.5,76.0L61.2,77.8L60.0,74.1L50.9,72.5Z" />
    <path android:fillColor="#e08a12" android:pathData="M62.1,81.4L72.6,77.9L69.8,74.6L60.8,77.6Z" />
    <path android:fillColor="#ffd84a" android:pathData="M60.9,77.8L70.0,74.9L67.4,71.6L59.7,74.1Z" />
</vector>
