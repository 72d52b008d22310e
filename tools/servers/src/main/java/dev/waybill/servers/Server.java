package dev.waybill.servers;

/** Something that listens on a port and keeps that port, and its data, from one start to the next. */
public interface Server {

    /** Returns when it is ready. Starts nothing if it already runs. */
    void start();

    /** Lets it finish the work in hand, and returns when it has ended. */
    void stop();

    /** Ends it as {@code kill -9} does. */
    void kill();

    /** Kills it and deletes its data, so that the next start finds it as new. */
    void erase();

    /** This JVM starts it no more, so that a thread that is about to cannot undo a stop. */
    default void retire() {}
}
