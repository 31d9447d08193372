<?xml version="1.0" encoding="utf-8"?>
<!-- The version and the SDK levels are added by `cargo xtask apk`. -->
<manifest xmlns:android="http://schemas.android.com/apk/res/android"
    package="org.tiltwing.game"
    android:installLocation="auto">

    <!-- The engine asks for OpenGL ES 2, but it calls the instancing functions of version 3.0. -->
    <uses-feature android:glEsVersion="0x00030000" android:required="true" />
    <uses-feature android:name="android.hardware.sensor.accelerometer" android:required="false" />

    <application
        android:appCategory="game"
        android:extractNativeLibs="true"
        android:icon="@mipmap/icon"
        android:label="Tiltwing"
        android:theme="@style/Game">

        <!-- singleTask: the process has one engine, so it must never have two activities. -->
        <activity
            android:name=".GameActivity"
            android:configChanges="colorMode|density|fontScale|keyboard|keyboardHidden|layoutDirection|locale|mcc|mnc|navigation|orientation|screenLayout|screenSize|smallestScreenSize|touchscreen|uiMode"
            android:exported="true"
            android:launchMode="singleTask"
            android:screenOrientation="sensorLandscape">
            <intent-filter>
                <action android:name="android.intent.action.MAIN" />
                <category android:name="android.intent.category.LAUNCHER" />
            </intent-filter>
            <!-- Receives a share code, a level or a recording, which the game tells apart by content. -->
            <intent-filter>
                <action android:name="android.intent.action.SEND" />
                <category android:name="android.intent.category.DEFAULT" />
                <data android:mimeType="text/plain" />
                <data android:mimeType="application/toml" />
                <data android:mimeType="application/octet-stream" />
            </intent-filter>
            <intent-filter>
                <action android:name="android.intent.action.VIEW" />
                <category android:name="android.intent.category.DEFAULT" />
                <data android:scheme="content" />
                <data android:mimeType="application/toml" />
                <data android:mimeType="application/octet-stream" />
            </intent-filter>
        </activity>

        <provider
            android:name=".PictureProvider"
            android:authorities="org.tiltwing.game.pictures"
            android:exported="false"
            android:grantUriPermissions="true" />
    </application>
</manifest>
