package javax.annotation;

/** The one annotation that the generated code needs and the generator's jar lacks. */
public @interface Generated {
    String[] value();

    String date() default "";

    String comments() default "";
}
