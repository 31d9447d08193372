<?xml version="1.0" encoding="utf-8"?>
<!-- Written by `cargo xtask icons`. -->
<vector xmlns:android="http://schemas.android.com/apk/res/android"
    xmlns:aapt="http://schemas.android.com/aapt"
    android:width="108dp" android:height="108dp"
    android:viewportWidth="108" android:viewportHeight="108">
    <path android:pathData="M0,0H108V108H0Z">
        <aapt:attr name="android:fillColor">
            <gradient android:type="linear" android:startX="0" android:startY="0"
                android:endX="0" android:endY="108">
                <item android:offset="0.1" android:color="#0b1438" />
                <item android:offset="0.5" android:color="#1f3f8c" />
                <item android:offset="0.7" android:color="#6a55a8" />
                <item android:offset="0.82" android:color="#f0907c" />
            </gradient>
        </aapt:attr>
    </path>
    <path android:fillColor="#bcd4ff" android:pathData="M25.7,31.0L27.0,29.7L28.3,31.0L27.0,32.3Z" />
    <path android:fillColor="#bcd4ff" android:pathData="M36.2,23.5L37.0,22.7L37.8,23.5L37.0,24.3Z" />
    <path android:fillColor="#bcd4ff" android:pathData="M83.1,27.0L84.0,26.1L84.9,27.0L84.0,27.9Z" />
    <path android:fillColor="#bcd4ff" android:pathData="M21.8,45.0L22.5,44.3L23.2,45.0L22.5,45.7Z" />
    <path android:fillColor="#3b3078" android:pathData="M0.0,84.0L12.0,79.0L24.0,83.0L36.0,80.0L48.0,86.0L60.0,84.0L72.0,81.0L84.0,75.0L96.0,81.0L108.0,78.0L108.0,108.0L0.0,108.0Z" />
    <path android:fillColor="#161a4a" android:pathData="M0.0,86.0L15.4,89.0L30.9,84.0L46.3,90.0L61.7,87.5L77.1,89.0L92.6,82.0L108.0,87.0L108.0,108.0L0.0,108.0Z" />
</vector>
