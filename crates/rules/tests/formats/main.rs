mod formations;
mod games;
mod mess;
