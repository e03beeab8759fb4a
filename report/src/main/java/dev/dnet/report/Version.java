package dev.dnet.report;

/** The version of dnet, as the build recorded it. */
public final class Version {
    public static final String NUMBER = Resources.text("version.txt").strip();

    private Version() {}
}
